// Things that look alike from every side, and so make good billboards.
import { hash, mottle, wrap } from './noise.ts';
import { BLUE, FIRE, GOLD, IRON, RED, SAND, STONE, TEAL, WOOD } from './palette.ts';
import { type Brush, type Profile, Relief } from './relief.ts';
import { box, diamond, grown, outline, oval, stroke, union, within } from './shapes.ts';

const WROUGHT: Brush = { ramp: IRON, tone: 0.36, z: 0 };

/** Reads `row radius, row radius, …`. */
export function profile(text: string): Profile {
  return text.split(',').map((pair) => pair.trim().split(' ').map(Number) as Profile[number]);
}

/** A fluted column, 2.5 cells high. */
export function column(): Relief {
  const shape = profile(`0 27, 9 27, 9.1 24, 13 25, 30 16, 31 18, 35 18, 36 14, 288 16, 290 19, 295 20, 297 17,
    301 18, 303 23, 308 23, 308.1 26, 321 26`);
  return new Relief(56, 320).turn(28, shape, SAND, 0.64, (angle, y) => {
    if (y > 13 && y < 30) return Math.cos(angle * 14) * Math.cos(y / 2.4) * 0.14;
    if (y < 36 || y > 288) return 0;
    return Math.cos(angle * 17) * 0.07 + (y % 42 < 1 ? -0.18 : 0) + mottle(angle * 16, y % 84, 16) * 0.06;
  });
}

/** A round turret's slate roof. */
export function spire(): Relief {
  const slates = (angle: number, y: number): number => {
    const row = Math.floor(y / 6);
    const along = angle * (1 + y / 20) + row / 2;
    return (hash(Math.floor(along), row) - 0.5) * 0.12 + (y % 6 < 1 || wrap(along, 1) < 0.12 ? -0.13 : 0);
  };
  return new Relief(112, 144)
    .turn(56, profile('10 1, 60 15, 110 34, 132 46, 142 56, 145 54'), BLUE, 0.36, slates)
    .turn(56, profile('0 0.6, 5 1, 7 3, 10 1.5, 16 3.5'), GOLD, 0.65);
}

/** A round turret with a lamplit window. */
function turretOf(shape: Profile): Relief {
  const courses = (angle: number, y: number): number => {
    const row = Math.floor(y / 8);
    const along = angle * 3.5 + row / 2;
    const joint = y % 8 < 1 || wrap(along, 1) < 0.07;
    const corbel = y > 16 && y < 26 && wrap(angle * 7, 1) < 0.45;
    return corbel ? -0.36 : joint ? -0.2 : hash(Math.floor(along), row % 5) * 0.14 - 0.07;
  };
  const window = stroke(40, 54, 40, 72, 4.5);
  return new Relief(80, shape[shape.length - 1][0])
    .turn(40, shape, STONE, 0.58, courses)
    .add(grown(window, 3), { ramp: SAND, tone: 0.6 })
    .add(window, { ramp: FIRE, tone: (_, y) => y / 110 + 0.1, glow: true })
    .add(within(window, union(box(39, 0, 41, 99), box(0, 60, 80, 61))), { ...WROUGHT, tone: 0.2, bevel: 0 });
}

export function turret(): Relief {
  return turretOf(profile('0 40, 18 40, 28 33, 130 33, 131 35, 135 35, 136 33, 256 33'));
}

/** A turret that hangs from a wall's corner. */
export function bartizan(): Relief {
  return turretOf(profile('0 40, 18 40, 28 33, 104 33, 105 35, 111 35, 112 30, 120 29, 121 23, 128 22, 129 15, 144 4'));
}

export function brazier(): Relief {
  return new Relief(48, 56)
    .turn(24, profile('20 7, 23 9, 25 6, 44 7, 46 10, 49 10, 50 13, 57 13'), SAND, 0.55)
    .turn(24, profile('4 22, 7 23, 8 20, 14 16, 18 9, 21 5'), IRON, 0.38, (angle) => Math.cos(angle * 16) * 0.08)
    .turn(24, profile('4 22, 7 23'), GOLD, 0.55)
    .add(within(oval(24, 5, 18, 4), box(0, 0, 48, 4)), { ramp: FIRE, tone: (x, y) => 0.2 + hash(x >> 1, y) * 0.5 });
}

export function plinth(): Relief {
  return new Relief(44, 36).turn(22, profile('0 20, 4 20, 5 17, 10 10, 24 10, 26 13, 29 13, 30 18, 37 19'), SAND, 0.66);
}

/** A torch in its bracket, for a wall's face. */
export function sconce(): Relief {
  return new Relief(128, 48)
    .add(diamond(64, 28, 8, 17), { ...WROUGHT, tone: 0.28 })
    .turn(64, profile('2 4, 42 1.8'), WOOD, 0.5)
    .turn(64, profile('0 8, 3 8, 12 4, 15 4'), IRON, 0.4, (angle) => Math.cos(angle * 9) * 0.14)
    .turn(64, profile('26 4.5, 30 4.5'), IRON, 0.5);
}

function candle(relief: Relief, x: number, foot: number, length: number): void {
  relief.add(box(x - 1.5, foot - length, x + 1.5, foot), { ramp: SAND, tone: 0.92, z: 0, glow: true });
  relief.add(oval(x, foot, 3.5, 1.4), { ramp: GOLD, tone: 0.55, z: 0 });
  const fire = stroke(x, foot - length - 3, x, foot - length - 7, 1.9, 0.5);
  relief.add(fire, { ramp: FIRE, tone: (_x, _y, inside) => 0.55 + inside * 0.35, glow: true });
}

export function candelabra(): Relief {
  const relief = new Relief(48, 88);
  const arms = within(
    union(outline(oval(24.5, 26, 18, 18), 1.1), outline(oval(24.5, 24, 9, 11), 1.1)),
    box(0, 25, 48, 88),
  );
  relief.add(arms, { ramp: GOLD, tone: 0.5 });
  relief.turn(24.5, profile('20 1.5, 46 1.5, 49 4, 52 1.5, 66 1.8, 69 3.5, 72 1.8, 80 2.5, 86 10, 89 11'), GOLD, 0.55);
  for (const arm of [-2, -1, 0, 1, 2]) candle(relief, 24.5 + arm * 9, 21 + Math.abs(arm) * 2, 10);
  return relief;
}

export function chandelier(): Relief {
  const relief = new Relief(96, 128);
  relief.add((x, y) => Math.min(outline(oval(48, 3, 2, 3.5), 0.8)(x, y % 6), 70 - y), WROUGHT);
  for (const x of [8, 34, 62, 88]) relief.add(stroke(48, 68, x, 114, 0.8), WROUGHT);
  relief.add(outline(oval(48, 117, 42, 7), 1.8), { ...WROUGHT, ramp: GOLD });
  for (let index = 0; index < 10; index++) {
    const angle = (index + 0.25) * 0.2 * Math.PI;
    candle(relief, Math.round(48 + Math.cos(angle) * 41) + 0.5, Math.round(115 + Math.sin(angle) * 7), 9);
  }
  return relief;
}

/** A round table with books and a candle. */
export function table(): Relief {
  const relief = new Relief(72, 64)
    .add(union(stroke(36, 54, 18, 63, 2.5, 2), stroke(36, 54, 54, 63, 2.5, 2)), { ramp: WOOD, tone: 0.45 })
    .turn(36, profile('26 35, 30 35, 31 30, 34 29, 35 4, 40 3, 47 7, 52 3, 57 5'), WOOD, 0.6);
  [BLUE, RED, TEAL].forEach((ramp, index) => {
    const [left, top] = [10 + ((index * 3) % 5), 21 - index * 5];
    relief.add(box(left, top, left + 19, top + 5), { ramp, tone: 0.45, z: 0, bevel: 0 });
    relief.add(box(left + 2, top + 1, left + 18, top + 4), { ramp: SAND, tone: 0.85, bevel: 0 });
  });
  candle(relief, 50.5, 25, 11);
  return relief.turn(60, profile('16 1.5, 20 1.5, 22 4, 26 4'), TEAL, 0.45);
}

export function barrel(): Relief {
  const staves = (angle: number): number =>
    (wrap(angle * 4, 1) < 0.14 ? -0.18 : 0) + hash(Math.floor(angle * 4)) * 0.12;
  return new Relief(48, 56)
    .turn(24, profile('0 17, 10 21, 22 23, 34 23, 46 21, 57 17'), WOOD, 0.52, staves)
    .turn(24, profile('3 19, 7 20.5'), IRON, 0.42)
    .turn(24, profile('16 22.6, 20 23.4'), IRON, 0.42)
    .turn(24, profile('36 23.4, 40 22.6'), IRON, 0.42)
    .turn(24, profile('49 20.5, 53 19'), IRON, 0.42);
}

export function crystals(): Relief {
  const relief = new Relief(64);
  for (const [lean, length, half] of [
    [-0.25, 46, 6],
    [0.32, 50, 6],
    [0.04, 62, 8],
    [-0.75, 32, 5],
    [0.8, 30, 5],
    [-0.2, 24, 5],
  ]) {
    relief.paint((x, y) => {
      const across = (x - 32 - lean * 9) * Math.cos(lean) + (y - 64) * Math.sin(lean);
      const along = (x - 32 - lean * 9) * Math.sin(lean) - (y - 64) * Math.cos(lean);
      if (Math.abs(across) > Math.min(half, (length - along) * 0.6)) return undefined;
      const facet = across < -half * 0.4 ? 0.2 : across > half * 0.35 ? -0.18 : 0;
      return { ramp: TEAL, tone: 0.36 + (along / length) * 0.42 + facet + (along > length - half * 1.7 ? 0.14 : 0) };
    });
  }
  return relief;
}
