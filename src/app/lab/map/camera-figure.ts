// The camera's three vectors and its fan of rays.
import type { WallHit } from '../../../render/inspect.ts';
import type { Cell as Point } from '../edit/area.ts';
import type { Sight } from '../rays/sight.ts';
import { along, INK, type Pen } from './pen.ts';
import type { Viewport } from './viewport.ts';

/** Rays drawn as lines. The shaded area under them is made of every column's. */
const FAN_RAYS = 24;
/** Pixels. From afar, the heading's handle stays this far from the player. */
const MIN_REACH = 40;

export function pointOn(pos: Point, hit: WallHit, distance = hit.distance): Point {
  return along(pos, hit.rayDirX, hit.rayDirY, distance);
}

/** Evenly spaced columns, the first and the last among them. */
export function fanOf(hits: WallHit[], count = FAN_RAYS): WallHit[] {
  if (hits.length <= 2 * count) return hits;
  return Array.from(
    { length: count + 1 },
    (_, ray) => hits[Math.min(hits.length - 1, Math.round((ray * hits.length) / count))],
  );
}

export function drawCone(pen: Pen, pos: Point, hits: WallHit[], alpha: number): void {
  pen.polygon([pos, ...hits.map((hit) => pointOn(pos, hit))], INK.ray, alpha);
}

export function drawFan(pen: Pen, pos: Point, hits: WallHit[]): void {
  const fan = fanOf(hits);
  const ends = (some: WallHit[]): Point[] => some.filter(({ hit }) => hit).map((hit) => pointOn(pos, hit));
  drawCone(pen, pos, hits, 0.09);
  pen.lines(
    fan.map((hit) => [pos, pointOn(pos, hit)]),
    { color: INK.ray, alpha: 0.42 },
  );
  pen.dots(ends(hits), 1.2, INK.ray);
  pen.dots(ends(fan), 3, INK.ray);
}

/** Where the heading is dragged from. */
export function handleOf({ scale }: Viewport, { pos, camera }: Sight): Point {
  return along(pos, camera.dirX, camera.dirY, Math.max(1, MIN_REACH / scale));
}

export function drawCamera(pen: Pen, sight: Sight, named: boolean): void {
  const { pos, camera } = sight;
  const { dirX, dirY, planeX, planeY } = camera;
  const tip = along(pos, dirX, dirY);
  const [left, right] = [along(tip, planeX, planeY, -1), along(tip, planeX, planeY)];
  const handle = handleOf(pen.viewport, sight);
  const large = pen.viewport.scale >= MIN_REACH / 2;
  const stroke = { width: named ? 3 : 1.5, alpha: named ? 1 : 0.7 };
  pen.line(pos, handle, { color: INK.dir, dash: [2, 3] });
  pen.dots([handle], 10, INK.dir, 0.16);
  pen.ring(handle, 10, { color: INK.dir, alpha: 0.6 });
  if (large) {
    pen.line(left, tip, { ...stroke, color: INK.plane, dash: [5, 4], width: stroke.width * 0.7 });
    pen.arrow(tip, right, { ...stroke, color: INK.plane });
    pen.arrow(pos, tip, { ...stroke, color: INK.dir });
  }
  pen.marker(pos, 6, INK.pos);
  if (!named) return;
  pen.label('pos', pos, { x: -dirX, y: -dirY }, INK.pos, 12);
  if (!large) return;
  pen.label('plane', right, { x: planeX, y: planeY }, INK.plane, 6);
  pen.label('−plane', left, { x: -planeX, y: -planeY }, INK.plane, 6);
  pen.labelSegment('dir', pos, tip, 1, INK.dir, 6);
}
