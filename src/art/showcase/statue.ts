// A stone knight, modelled in three dimensions so that he can be drawn from eight sides.
import { clamp, fractal } from './noise.ts';
import { GOLD, MOSS, STONE } from './palette.ts';
import { Relief, type Texel } from './relief.ts';

/** In texels: to the side, up from the ground, and forwards. */
type Point = [x: number, y: number, z: number];

const [WIDTH, HEIGHT] = [48, 128];

function limb([x, y, z]: Point, from: Point, to: Point, radius: number, taper = radius): number {
  const [dx, dy, dz] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const [px, py, pz] = [x - from[0], y - from[1], z - from[2]];
  const along = clamp((px * dx + py * dy + pz * dz) / (dx * dx + dy * dy + dz * dz));
  const [ox, oy, oz] = [px - dx * along, py - dy * along, pz - dz * along];
  return Math.sqrt(ox * ox + oy * oy + oz * oz) - radius - (taper - radius) * along;
}

function block([x, y, z]: Point, half: number, bottom: number, top: number, depth = half, forward = 0): number {
  return Math.max(x - half, bottom - y, y - top, Math.abs(z - forward) - depth);
}

function sword(point: Point): number {
  const blade = block(point, Math.min(2.2, (point[1] - 26) * 0.3), 26, 74, 1, 12);
  return Math.min(blade, block(point, 8, 72, 74.5, 1.4, 12), limb(point, [0, 74, 12], [0, 86, 12], 1.2, 2));
}

function knight(point: Point): number {
  const [x, y, z] = point;
  const visor = Math.min(block(point, 5, 113, 115, 4, 6), block(point, 0.8, 107, 114, 3, 7));
  const folds = Math.sin(Math.atan2(x, z) * 11) * (104 - y) * 0.02;
  const cloak = Math.max(limb(point, [0, 98, -1], [0, 30, -1], 9, 14) + folds, z + 1, 27 - y);
  return Math.min(
    block(point, 16, 0, 5),
    block(point, 13, 0, 24),
    block(point, 15.5, 22, 27),
    limb(point, [5, 29, 2], [5.5, 28.5, 8], 3, 2),
    limb(point, [5, 30, 1], [4.5, 66, 1], 3, 5),
    limb(point, [5, 47, 3.5], [5, 48, 3.5], 3.2),
    Math.max(limb(point, [0, 78, 0], [0, 60, 0], 7.5, 10.5) + folds * 0.5, 58 - y),
    limb(point, [1, 80, 0], [2, 94, 1], 6, 8),
    limb(point, [11, 99, 0], [13, 96, 0], 5.4),
    limb(point, [13, 95, 0], [14, 84, 3], 3.5),
    limb(point, [14, 84, 3], [2, 80, 11], 3.5, 2.8),
    Math.max(limb(point, [0, 108, 1], [0, 116, 1], 5.8), -visor),
    limb(point, [0, 123, 1], [0, 117, -8], 2.4, 1.6),
    cloak,
  );
}

/** How far a point is from the statue, which is the same left and right. */
function distance([x, y, z]: Point): number {
  const point: Point = [Math.abs(x), y, z];
  return Math.min(knight(point), sword(point));
}

function shade(at: (right: number, up: number, near: number) => Point): Texel {
  const rise = (right: number, up: number, near: number): number =>
    distance(at(right, up, near)) - distance(at(-right, -up, -near));
  const [nx, ny, nz] = [rise(0.5, 0, 0), rise(0, 0.5, 0), rise(0, 0, 0.5)];
  const openness = clamp(distance(at(nx * 3, ny * 3, nz * 3)) / 3);
  const tone = 0.16 + Math.max(0, -0.55 * nx + 0.55 * ny + 0.62 * nz) * 0.48 + openness * 0.26;
  const [x, y, z] = at(0, 0, 0);
  if (sword([Math.abs(x), y, z]) < 0.3) return { ramp: GOLD, tone: tone - 0.08 };
  return fractal((x + z) / 6, y / 6, 3) > y / 40 ? { ramp: MOSS, tone: tone - 0.2 } : { ramp: STONE, tone };
}

/** `phase` is the share of a turn that the viewer has walked round his left side. */
export function statue(phase: number): Relief {
  const [sin, cos] = [Math.sin(phase * 2 * Math.PI), Math.cos(phase * 2 * Math.PI)];
  return new Relief(WIDTH, HEIGHT).paint((column, row) => {
    const [across, height] = [column - WIDTH / 2, HEIGHT - row];
    for (let depth = 24; depth > -24; ) {
      const at = (right: number, up: number, near: number): Point => [
        (across + right) * cos + (depth + near) * sin,
        height + up,
        (depth + near) * cos - (across + right) * sin,
      ];
      const gap = distance(at(0, 0, 0));
      if (gap < 0.15) return shade(at);
      depth -= gap * 0.8;
    }
    return undefined;
  });
}
