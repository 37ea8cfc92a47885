import { render, World } from '../../src/index.ts';
import { pixel } from './open.ts';

export function frameOf(level, pose = level.start) {
  const world = new World(level);
  world.pose = pose;
  return render(world, { width: 64, height: 48 });
}

/** The colours just left and just right of the middle of the view, as `rrggbb`. */
export function ahead(level, pose?) {
  const frame = frameOf(level, pose);
  return [29, 35].map((x) => pixel(frame, x, 24).slice(0, 6));
}
