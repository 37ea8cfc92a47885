import { hash } from './noise.ts';
import { BLUE, GOLD, IRON, type Ramp, RED, TEAL } from './palette.ts';
import { profile } from './props.ts';
import { Relief } from './relief.ts';
import { box, diamond, grown, moon, oval, type Shape, stroke, sun, union } from './shapes.ts';

/** Adds a glint that swells and fades in the second half of the loop. */
function glint(relief: Relief, x: number, y: number, phase: number): Relief {
  const size = -Math.sin(phase * 2 * Math.PI) * 6;
  if (size < 1) return relief;
  const star = union(diamond(x + 0.5, y + 0.5, size, 1.2), diamond(x + 0.5, y + 0.5, 1.2, size));
  return relief.add(star, { ramp: GOLD, tone: 1, glow: true });
}

function key(bow: Shape, metal: Ramp, gem: Ramp, phase: number): Relief {
  const stem = union(stroke(16, 22, 16, 52, 2), box(16, 41, 25, 45), box(16, 48, 26, 52), oval(16, 30, 4.5, 2));
  const relief = new Relief(32, 56)
    .add(grown(union(stem, bow), 1.2), { ramp: metal, tone: 0.15, bevel: 0 })
    .add(union(stem, bow), { ramp: metal, tone: 0.85, bevel: 2.5 });
  return glint(relief.add(oval(16, 14, 4), { ramp: gem, tone: 0.62, bevel: 3 }), 9, 8, phase);
}

export function sunKey(phase: number): Relief {
  return key(sun(16, 14, 14, 8), GOLD, RED, phase);
}

export function moonKey(phase: number): Relief {
  return key(moon(16, 14, 12), IRON, BLUE, phase);
}

export function chalice(phase: number): Relief {
  const shape = profile('4 12, 6 12, 7 11, 14 10, 20 6, 23 2, 26 2, 28 4, 30 2, 34 2.5, 38 9, 41 10');
  const relief = new Relief(32, 40).turn(16, shape, GOLD, 0.68);
  relief.add(diamond(16, 12, 3.5, 4.5), { ramp: RED, tone: 0.65 });
  relief.add(union(oval(9, 12, 1.5, 2), oval(23, 12, 1.5, 2)), { ramp: TEAL, tone: 0.6 });
  return glint(relief, 7, 6, phase);
}

export function crown(phase: number): Relief {
  const relief = new Relief(48, 36).add(oval(24, 24, 16, 14), { ramp: RED, tone: 0.45, bevel: 8 });
  for (const [x, top] of [
    [6, 11],
    [14, 8],
    [24, 4],
    [34, 8],
    [42, 11],
  ]) {
    const point = union(stroke(x, top, 24 + (x - 24) * 0.8, 28, 0.6, 4), oval(x, top, 2.4));
    relief.add(point, { ramp: GOLD, tone: 0.68, z: 6, bevel: 2 });
  }
  relief.turn(24, profile('26 19, 28 18, 33 18, 37 19'), GOLD, 0.68);
  relief.add(union(oval(13, 31, 2), oval(35, 31, 2)), { ramp: TEAL, tone: 0.6 });
  return glint(relief.add(diamond(24, 30, 4), { ramp: RED, tone: 0.7 }), 14, 8, phase);
}

/** A few dropped coins. */
export function coins(): Relief {
  const relief = new Relief(40, 12);
  for (const [x, y] of [
    [5, 10],
    [16, 10],
    [23, 10],
    [19, 8],
    [20, 6],
    [35, 10],
  ]) {
    relief.add(oval(x, y, 4, 2), { ramp: GOLD, tone: 0.7, z: 0 });
  }
  return relief;
}

/** A heap of coins and gems. */
export function hoard(): Relief {
  const relief = new Relief(96, 40);
  const surface = (x: number): number => 40 - 34 * Math.exp(-(((x - 48) / 26) ** 2));
  relief.add((x, y) => y - surface(x) - 2, { ramp: GOLD, tone: 0.3, bevel: 0 });
  for (let coin = 0; coin < 420; coin++) {
    const [x, y] = [4 + Math.floor(hash(coin, 1) * 88), Math.floor(hash(coin, 2) * 41)];
    if (y < surface(x)) continue;
    const ramp = coin % 41 === 0 ? RED : coin % 53 === 0 ? TEAL : GOLD;
    relief.add(oval(x, y, 3, 1.8), { ramp, tone: 0.52 + hash(coin, 3) * 0.3 - (x - 48) / 260, z: 0, bevel: 1.2 });
  }
  return relief;
}
