import { cosDegrees, sinDegrees } from './camera.ts';
import type { Sprite } from './level.ts';
import { EPSILON, length } from './numbers.ts';
import { castCells, castSprites, isSeeThrough, type Ray } from './rays.ts';
import type { Stage } from './stage.ts';
import type { Point, RayHit, RayOptions } from './types.ts';
import { checkNumber, checkPoint } from './validate.ts';

/** The height that a ray starts or ends at: the player's eye, a sprite's middle, a light, or half a cell above the floor. */
function heightOf({ grid, walker, level }: Stage, point: Point): number {
  if (point === walker.player) return walker.findEye().z;
  const { floor } = grid.shapeUnder(point);
  if ('texture' in point) return floor + (point.z ?? 0) + ((point as Sprite).height ?? 1) / 2;
  if (point.z === undefined) return floor + 0.5;
  return level.lights.includes(point) ? floor + point.z : point.z;
}

export function rayFrom(stage: Stage, from: Point, heading: number, options: RayOptions): Ray {
  const { range = Infinity, slope = 0, seeThrough } = options;
  checkPoint('from', from);
  checkNumber('heading', heading);
  checkNumber('slope', slope);
  if (range !== Infinity) checkNumber('range', range, 0);
  const z = heightOf(stage, from);
  const passes = seeThrough ? isSeeThrough : undefined;
  return { x: from.x, y: from.y, z, dirX: sinDegrees(heading), dirY: -cosDegrees(heading), slope, range, passes };
}

export function castRay(stage: Stage, from: Point, heading: number, options: RayOptions): RayHit | null {
  const ray = rayFrom(stage, from, heading, options);
  const hit = castCells(stage, ray);
  if (hit) ray.range = hit.distance;
  return (options.sprites && castSprites(stage, ray, options.sprites)) ?? hit;
}

export function lineOfSight(stage: Stage, from: Point, to: Point): boolean {
  checkPoint('to', to);
  const ray = rayFrom(stage, from, 0, { seeThrough: true });
  const distance = length(to.x - from.x, to.y - from.y);
  if (!distance) return true;
  ray.dirX = (to.x - from.x) / distance;
  ray.dirY = (to.y - from.y) / distance;
  ray.slope = (heightOf(stage, to) - ray.z) / distance;
  // A point on a surface can be seen.
  const range = distance - 1000 * EPSILON;
  ray.range = range;
  return !castCells(stage, ray) && ray.range === range;
}
