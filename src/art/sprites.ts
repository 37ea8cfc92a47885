// Things that stand in a level. Each is drawn for a sprite of the default size, one cell square.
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
  max,
  min,
  noise,
  rough,
  STEEL,
  sqrt,
  type Texel,
  WOOD,
} from './paint.ts';

/** A round thing. `surface` is given the way round it, −1 to 1. */
function turned(x: number, radius: number, surface: (round: number) => Texel): Texel | undefined {
  const across = (x - 31.5) / radius;
  if (!(radius > 0 && abs(across) <= 1)) return undefined;
  const [color, tone, height] = surface(across * (0.7 + 0.3 * across * across));
  return [color, tone + sqrt(1 - across * across) * 0.55 - across * 0.25 - 0.45, height];
}

/** The lamp's glass, which glows. */
export const lampGlass: Brush = (x, y) =>
  y > 14 && y < 25 && abs(x - 31.5) < 7.5 - y / 7 ? [0xffd890, 0.5 - length(x - 31.5, y - 20) / 10] : undefined;

export const SPRITES = {
  barrel(x, y) {
    const v = y - 46.5;
    const hoop = abs(abs(abs(v) - 10.5) - 4.5) < 1.2;
    return turned(x, y > 29 ? 14.5 - (v * v) / 85 : 0, (round) => {
      const stave = round * 3.5 + 4;
      if (hoop) return [STEEL, hash(x, y) * 0.15, 1];
      return [WOOD, stave % 1 < 0.2 ? -0.35 : hash(floor(stave), 1) * 0.25 + noise(x, y, 1, 8) * 0.2];
    });
  },
  pillar(x, y) {
    const end = min(y, 63 - y);
    const radius = [13, 13, 13, 11, 12, 11, 9, 10][end] ?? 7.5 + y / 60;
    return turned(x, radius, (round) => {
      const flute = end > 8 ? abs(((round * 3 + 4) % 1) - 0.5) * 0.5 - 0.17 : 0;
      return [end === 7 ? GOLD : IVORY, flute + rough(x, y, 8) * 0.1, radius / 2 - 4];
    });
  },
  lamp(x, y) {
    const radius = y < 9 ? 1 : y < 15 ? (y - 8) * 1.3 : y < 25 ? 8.5 - y / 7 : [5, 5, 3, 1][y - 25];
    return lampGlass(x, y) ?? turned(x, radius ?? 0, () => [y < 9 ? IRON : GOLD, y < 9 ? (y % 3) * 0.3 : -0.15]);
  },
  key(x, y) {
    const bow = 2 - abs(length(x - 23, y - 52) - 4.5);
    const shaft = inset(x - 28, y - 51, 18, 3) + 1;
    const teeth = x % 4 < 2 ? inset(x - 39, y - 53, 7, 5) + 1 : -1;
    const height = max(bow, shaft, teeth);
    return height > 0 ? [GOLD, 0.12, height * 1.4] : height > -1 ? [GOLD, -0.7] : undefined;
  },
} satisfies Partial<Record<BuiltinName, Brush>>;

/** From one point to another: to the figure's left, up and forward, in texels. Then its radius and colour. */
type Limb = [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, radius: number, color: number];

const GUARD: Limb[] = [
  ...[-1, 1].flatMap((side): Limb[] => [
    [side * 4, 2, -1, side * 4.5, 2, 3, 2.5, IRON],
    [side * 4, 4, -1, side * 3.5, 20, 0, 2.7, STEEL],
    [side * 2.5, 21, 0, side * 2, 28, 0, 4.5, BRICK],
    [side * 2, 27, 0, side * 2, 27, 0, 4.9, WOOD],
    [side * 2, 32, 0.5, side * 2.5, 36, 0.5, 5, BRICK],
    [side * 7, 39, 0, side * 8, 38, 0, 3.4, STEEL],
    [side * 8.5, 37, 0, side * 10, 30, 0, 2.2, IRON],
    [side * 10, 30, 0, side * 9.5, 30, 5.5, 2.1, STEEL],
    [0, 46.5, 3.6, side * 2.6, 46.5, 2.6, 1.2, 0x14121a],
  ]),
  [0, 45, 0, 0, 47.5, 0, 4.4, STEEL],
  [0, 53, 1, 0, 51, -5, 1.9, BRICK],
  [0, 32, 4.6, 0, 37, 4.6, 1.3, GOLD],
  [-2, 35.5, 4.8, 2, 35.5, 4.8, 1.2, GOLD],
  [-10, 1, 7, -10, 55, 7, 0.9, WOOD],
  [-10, 55, 7, -10, 58, 7, 1.6, IVORY],
  [-10, 58, 7, -10, 62, 7, 0.8, IVORY],
  ...[-2, -1, 0, 1, 2].map(
    (i): Limb => [10 + i * 1.5, 32, 8 - i * 1.5, 10 + i * 1.5, 21 + abs(i) * 2, 8 - i * 1.5, 1.9, i ? BLUE : GOLD],
  ),
];

/** A guard, modelled in the round so that all 8 views agree. `view` counts eighths of a turn round its left side. */
export function figure(view: number): Brush {
  const cosines = [1, 0.7, 0, -0.7, -1, -0.7, 0, 0.7];
  const [cos, sin] = [cosines[view], cosines[(view + 6) % 8]];
  return (x, y) => {
    let nearest = -99;
    let texel: Texel | undefined;
    for (const [x0, y0, z0, x1, y1, z1, radius, color] of GUARD) {
      const [px, py] = [x - 31.5 - (x0 * cos - z0 * sin), 63.5 - y - y0];
      const [dx, dy] = [(x1 - x0) * cos - (z1 - z0) * sin, y1 - y0];
      const t = max(0, min(1, (px * dx + py * dy + 0.01) / (dx * dx + dy * dy + 0.02)));
      const [u, v] = [(px - dx * t) / radius, (py - dy * t) / radius];
      const facing = sqrt(1 - u * u - v * v);
      const depth = (x0 + (x1 - x0) * t) * sin + (z0 + (z1 - z0) * t) * cos + facing * radius;
      if (!(depth > nearest)) continue;
      nearest = depth;
      texel = [color, facing * 0.65 - u * 0.3 + v * 0.35 - 0.4];
    }
    return texel;
  };
}
