// The browser's side of the benchmark. Node calls these exports.
import { SCENES } from '../../src/app/benchmark/scenes.ts';
import { World } from '../../src/index.ts';
import { PLACES } from '../showcase/places.ts';
import { parseSize } from './plan.ts';
import { fillSubject } from './subjects/fill.ts';
import { perPixelSubject } from './subjects/per-pixel.ts';
import { threeSubject } from './subjects/three.ts';
import { cpuSubject, gpuSubject } from './subjects/twincast.ts';

export * from './page-loop.ts';

const SUBJECTS = {
  gpu: gpuSubject,
  cpu: cpuSubject,
  three: threeSubject,
  fill: fillSubject,
  'per-pixel': perPixelSubject,
};

/** Ready to draw: `{ world, poses, step, draw, canvas }`. */
const cases = [];

/** Each case has a world of its own, so that none profits from what another has prepared. All see the same ticks. */
export async function addCase({ scene, size, subject }) {
  const { level, poses, step } = await SCENES[scene]();
  const stage = { world: new World(level), poses: scene === 'showcase' ? Object.values(PLACES) : poses, step };
  cases.push({ ...stage, ...SUBJECTS[subject](stage, parseSize(size)) });
}

/** One frame from each pose of each case: for each case, a list of milliseconds. */
export function timeRound() {
  return cases.map(({ world, poses, step, draw }) =>
    poses.map((pose) => {
      world.pose = pose;
      step(world);
      const start = performance.now();
      draw();
      return performance.now() - start;
    }),
  );
}

/** What a case draws from each pose, as PNG in base 64. */
export function pictures(index) {
  const { world, poses, draw, canvas } = cases[index];
  return poses.map((pose) => {
    world.pose = pose;
    draw();
    return canvas.toDataURL().split(',')[1];
  });
}
