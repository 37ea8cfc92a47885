// Walls, floors and the sky.
import type { BuiltinName } from './names.ts';
import {
  abs,
  BLUE,
  BRICK,
  type Brush,
  floor,
  GOLD,
  hash,
  IRON,
  IVORY,
  inset,
  length,
  MORTAR,
  MOSS,
  max,
  min,
  noise,
  rough,
  STEEL,
  STONE,
  TEAL,
  type Texel,
  WOOD,
} from './paint.ts';

/** Rows of blocks, every other one shifted. `wear` is how far their edges are eaten into. */
function masonry(
  x: number,
  y: number,
  width: number,
  height: number,
  shift: number,
  color: number,
  wear: number,
): Texel {
  const row = floor(y / height);
  const along = (x + row * shift) % 64;
  const block = hash(floor(along / width) + width, row);
  const edge = inset(along % width, y % height, width + 1, height + 1) - max(0, noise(x, y, 4) + noise(x, y, 2)) * wear;
  const grain = hash(x, y) * 0.09 + rough(x, y, 16) * 0.16;
  if (edge < 0.3) return [MORTAR, grain - 0.25];
  return [color, block * 0.34 + grain, min(edge, 1.6) + rough(x + row * 9, y, 8) * wear * 0.7];
}

/** Irregular stones: each texel belongs to the nearest of a jittered grid of points. */
function rubble(x: number, y: number): Texel {
  const points = Array.from({ length: 9 }, (_, i) => {
    const [column, row] = [(x >> 4) + (i % 3) - 1, (y >> 4) + floor(i / 3) - 1];
    const jitter = hash(column & 3, row & 3);
    const dy = (row + 0.5 + hash(row & 3, (column & 3) + 7) * 0.7) * 16 - y;
    return [length((column + 0.3 + (row & 1) * 0.4 + jitter * 0.6) * 16 - x, dy * 1.3), jitter];
  }).sort((a, b) => a[0] - b[0]);
  const edge = (points[1][0] - points[0][0]) / 2;
  if (edge < 0.6) return [MORTAR, hash(x, y) * 0.2 - 0.45];
  return [STONE, points[0][1] * 0.3 + hash(x, y) * 0.08 - 0.1, min(edge, 3) + rough(x, y, 8) * 1.2];
}

function rivet(x: number, y: number): number {
  return max(0, 2 - length(x, y)) * 1.3;
}

function brushed(x: number, y: number): number {
  return noise(x, y, 1, 16) * 0.08 + rough(x, y, 32) * 0.16 + hash(x, y) * 0.04;
}

/** Mirrors a coordinate about the middle of a square texture. */
const fold = (t: number): number => min(t, 63 - t);

const brick = (x: number, y: number): Texel => masonry(x, y, 16, 8, 8, BRICK, 1.1);

function wood(x: number, y: number): Texel {
  const plank = x >> 4;
  const [u, v] = [x % 16, (y + plank * 24 + 9) % 64];
  const grain = noise(x, v, 1, 16) * 0.2 + abs((((noise(x, v, 8, 32) + 1) * 7) % 1) - 0.5) * 0.28;
  if (!u || !v) return [WOOD, -0.65];
  if (u % 8 === 4 && fold(v - 1) === 3) return [IRON, 0, 2];
  return [WOOD, hash(plank, 3) * 0.25 + grain - 0.08, 1];
}

function marble(x: number, y: number): Texel {
  const vein = abs((((x + y) / 32 + rough(x, y, 32) * 1.3 + 2) % 1) - 0.5);
  const edge = inset((x + (y & 32)) % 64, y % 32, 65, 33);
  return [IVORY, edge ? rough(y, x, 16) * 0.08 - max(0, 0.1 - vein) * 2.2 : -0.4, min(edge, 1)];
}

export const SURFACES = {
  brick,
  banner(x, y) {
    const u = 31.5 - fold(x);
    const edge = min(15 - u, 56 - y - u * 0.6);
    if (abs(y - 6.5) < 1 && u < 19) return [GOLD, -0.1, 4];
    if (y < 5 || edge < 0) {
      const [color, tone, height] = brick(x, y);
      return [color, y > 7 && edge > -2 ? tone - 0.4 : tone, height];
    }
    const emblem = u * 1.4 + abs(y - 27);
    const trim = floor(edge) === 2 || (emblem < 12 && emblem > 9) || emblem < 5;
    return [trim ? GOLD : 0x6e1c2c, noise(x, y, 4, 64) * 0.55 + hash(x, y) * 0.06, 3];
  },
  stone: (x, y) => masonry(x, y, 32, 16, 16, STONE, 2),
  moss(x, y) {
    const [color, tone, height = 0] = rubble(x, y);
    const growth = rough(x, y, 16) + hash(x, y) * 0.3 + 0.32 - height * 0.1;
    if (growth > 0) return [MOSS, growth * 0.3 + hash(y, x) * 0.25 - (height ? 0.1 : 0.45), height];
    return [color === STONE ? 0x74866f : color, tone, height];
  },
  'blue-tile'(x, y) {
    const [, tone, height] = masonry(x, y, 16, 16, 0, BLUE, 0.5);
    const star = abs((x % 32) - 16) + abs((y % 32) - 16);
    if (!height) return [BLUE, -0.6];
    const glaze = 0.14 - ((x % 16) + (y % 16)) / 110;
    return [star < 5 ? GOLD : star === 7 ? IVORY : BLUE, tone * 0.7 + glaze, height];
  },
  marble,
  column(x, y) {
    const [color, tone] = marble(x, (y % 30) + 1);
    const v = fold(y);
    if (v < 9) return [v === 7 ? GOLD : color, max(tone, -0.1), v < 4 ? 5 : v === 4 ? 2 : 4];
    return [color, -0.1 + rough(x, y, 16) * 0.1, 3 - max(0, 3.2 - length((x % 8) - 3.5, max(0, 14 - v)))];
  },
  gold(x, y) {
    const edge = min(fold(x), fold(y));
    const radius = length(x - 31.5, y - 31.5);
    const sun = radius < 8 ? 4 - (radius * radius) / 20 : radius < 20 ? abs((radius % 6) - 3) * 0.6 : 0;
    const sunken = edge > 6 && radius >= 20;
    return [
      GOLD,
      brushed(x, y) - (sunken ? 0.28 : 0),
      sun + (edge < 7 ? min(edge, 2) + rivet(fold(x) - 4, fold(y) - 4) : 0),
    ];
  },
  wood,
  metal(x, y) {
    const edge = inset(x % 32, y, 33, 65);
    const rust = rough(x, y, 16) + noise(x, y, 2, 16) * 0.5 + hash(x, y) * 0.2 - edge * 0.04 > 0.3;
    const studs = rivet(12 - abs((x % 32) - 16), (y % 16) - 8);
    return [rust ? 0x76604f : STEEL, edge ? brushed(x, y) : -0.6, min(edge, 1.5) + studs];
  },
  door(x, y) {
    const edge = min(fold(x), fold(y));
    if (inset(x - 52, y - 26, 4, 12) >= 0) return [GOLD, 0, 4];
    if (edge < 5 || fold(y) > 27) {
      const studs = rivet((x % 12) - 2 + 0, min(abs(fold(y) - 2), abs(y - 31.5)));
      return [STEEL, brushed(y, x) - (edge ? 0 : 0.4), 2 + studs];
    }
    const panel = inset(fold(x) - 9, fold(y) - 9, 64, 15);
    return [TEAL, brushed(x, y) - (edge === 5 ? 0.3 : 0), max(0, min(panel + 1, 2))];
  },
  jamb(x, y) {
    const u = fold(x);
    if (u > 28) return [IRON, -0.6];
    if (u > 25) return [GOLD, brushed(x, y) - 0.15, 3];
    return [u > 13 ? STEEL : IRON, brushed(x, y), (u > 13 ? 2 : min(u, 1)) + rivet(u - 19, (y % 16) - 8)];
  },
  grate(x, y) {
    const across = abs((x % 8) - 3.5);
    if (fold(y) < 3 || abs(fold(y) - 21) < 2) return [IRON, brushed(y, x) + 0.1, 2 + rivet(across, fold(y) - 21) * 0.7];
    return across < 1 ? [IRON, rough(x, y, 8) * 0.4 + 0.1, 2] : undefined;
  },
  floor: (x, y) => masonry(x, y, 32, 32, 0, (x ^ y) & 32 ? 0x6f675e : 0x5f5a58, 1.6),
  ceiling(x, y) {
    const edge = min(fold(x), fold(y));
    if (edge < 5)
      return [
        0x573b25,
        (fold(x) < 5 ? noise(x, y, 1, 16) : noise(y, x, 1, 16)) * 0.3,
        2 + rivet(fold(x) - 1, fold(y) - 1),
      ];
    return [0x4c4650, rough(x, y, 16) * 0.12 + hash(x, y) * 0.06 - max(0, 10 - edge) * 0.07];
  },
  missing: (x, y) => [(x ^ y) & 16 ? 0xff00dc : 0x18141c, 0],
} satisfies Partial<Record<BuiltinName, Brush>>;

export const SKY_WIDTH = 1024;
export const SKY_HEIGHT = 256;

function mix(from: number, to: number, share: number): number {
  const t = max(0, min(1, share));
  return [16, 8, 0].reduce(
    (sum, shift) => sum | ((((from >> shift) & 255) * (1 - t) + ((to >> shift) & 255) * t) << shift),
    0,
  );
}

/** Clouds over two ranges of hills. */
export function sky(x: number, y: number): Texel {
  const up = SKY_HEIGHT / 2 - y;
  const layers = (v: number, size: number): number =>
    [1, 2, 4, 8].reduce((sum, n) => sum + noise(x, v, size / n, size / 4 / n, SKY_WIDTH) / n, 0);
  if (up < 20) {
    if (up < -3 || up < 5 + layers(9, 64) * 9) return [mix(0x56707c, 0x2c3c3c, -up / 60), 0];
    if (up < 11 + layers(99, 64) * 11) return [mix(0xa9b4c0, 0x7d90b0, up / 24), 0];
  }
  const air = mix(0xe6dcc8, mix(0x86b0dc, 0x2f5ca8, up / 110), up / 45);
  return [mix(air, 0xf6f0e6, (layers(y, 64) - 0.1) * min(2.2, (128 - up) / 24)), 0];
}
