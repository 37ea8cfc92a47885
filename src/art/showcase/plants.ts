import { fractal, hash, mottle, noise } from './noise.ts';
import { FIRE, GOLD, MOSS, type Ramp, RED, WOOD } from './palette.ts';
import { Relief } from './relief.ts';
import { diamond, oval, stroke, union } from './shapes.ts';

/** A clump of leaves: its centre, radius, and tone. */
type Clump = [x: number, y: number, radius: number, tone: number];

/** Later clumps cover earlier ones. Each leaf takes one tone, from where it sits on its clump. */
function foliage(relief: Relief, ramp: Ramp, clumps: Clump[], leaf = 3, squash = 1.35): Relief {
  return relief.paint((x, y) => {
    const row = Math.floor(y / (leaf * 0.7) + noise(x / leaf, y / leaf, 3) * 1.2);
    const column = Math.floor(x / leaf + row / 2 + noise(x / leaf, y / leaf, 4));
    const [leafX, leafY, chance] = [(column - row / 2 + 0.5) * leaf, (row + 0.5) * leaf * 0.7, hash(column, row)];
    const clump = clumps.findLast(
      ([cx, cy, radius]) => Math.hypot(leafX - cx, (leafY - cy) * squash) < radius * (0.7 + chance * 0.55),
    );
    if (!clump) return undefined;
    const [cx, cy, radius, tone] = clump;
    return { ramp, tone: tone + ((cx - leafX) * 0.1 + (cy - leafY) * 0.24 * squash) / radius + (chance - 0.5) * 0.1 };
  });
}

/** An old maple in autumn. */
export function maple(): Relief {
  const crown = (count: number, seed: number, tone: number): Clump[] =>
    Array.from({ length: count }, (_, index): Clump => {
      const [angle, reach] = [index * 2.4 + seed, Math.sqrt((index + 0.6) / count)];
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      return [96 + dx * 72, 70 + dy * (dy > 0 ? 38 : 54), 13 + hash(index, seed) * 8, tone - dx * 0.1 - dy * 0.14];
    }).sort((a, b) => b[1] - a[1]);
  const limbs = union(
    stroke(98, 196, 92, 150, 10, 6.5),
    stroke(92, 150, 100, 112, 6.5, 5),
    stroke(92, 146, 62, 116, 4.5, 3),
    stroke(62, 116, 38, 96, 3, 1.5),
    stroke(98, 128, 134, 108, 4, 2.6),
    stroke(134, 108, 152, 84, 2.6, 1.5),
    stroke(100, 112, 82, 66, 4, 2),
    stroke(100, 112, 120, 62, 3, 1.5),
    stroke(96, 182, 78, 193, 5, 2),
    stroke(98, 182, 118, 193, 5, 2),
  );
  const relief = foliage(new Relief(192), RED, crown(24, 1, 0.36));
  relief.add(limbs, { ramp: WOOD, tone: (x, y) => 0.3 + noise(x / 1.6, y / 9) * 0.25, bevel: 6 });
  return foliage(relief, FIRE, crown(21, 5, 0.32));
}

export function cypress(): Relief {
  const clumps = Array.from({ length: 60 }, (_, index): Clump => {
    const down = 1 - index / 60;
    const side = Math.sin(index * 2.4);
    const girth = Math.sin(down ** 1.25 * 2.6) * 13;
    return [24 + side * girth, 8 + down * 130, 3.5 + girth * 0.42, 0.38 - side * 0.13];
  });
  const relief = new Relief(48, 160).add(stroke(24, 130, 24, 162, 3), { ramp: WOOD, tone: 0.3, bevel: 3 });
  return foliage(relief, MOSS, clumps, 2.4, 0.62);
}

/** A rose bush. */
export function bush(): Relief {
  // biome-ignore format: a table of clumps
  const clumps: Clump[] = [[34, 16, 15, 0.55], [20, 22, 13, 0.55], [47, 25, 12, 0.42], [13, 34, 11, 0.48], [50, 36, 11, 0.36], [31, 33, 14, 0.48]];
  const relief = foliage(new Relief(64, 42), MOSS, clumps, 2.4, 1.1);
  for (let bloom = 0; bloom < 13; bloom++) {
    const [angle, reach] = [bloom * 2.4, Math.sqrt(bloom / 13)];
    relief.add(oval(32 + Math.cos(angle) * reach * 23, 25 + Math.sin(angle) * reach * 13, 1.9), {
      ramp: RED,
      tone: 0.75,
    });
  }
  return relief;
}

/** A creeper that climbs a wall's face, one cell by 1.5. */
export function ivy(): Relief {
  const relief = new Relief(128, 192);
  for (let leaf = 0; leaf < 700; leaf++) {
    const [x, y] = [6 + Math.floor(hash(leaf, 1) * 116), 6 + Math.floor(hash(leaf, 2) * 186)];
    const vigour = fractal(x / 20, y / 50, 6) * 0.9 + y / 260 - Math.abs(x - 64) / 90;
    if (vigour < 0.02) continue;
    const blade = union(oval(x, y - 1, 4, 2.6), diamond(x, y + 1, 3.5, 5));
    relief.add((px, py) => (Math.abs(py - y) > 7 ? -1 : blade(px, py)), {
      ramp: MOSS,
      tone: 0.28 + leaf / 2200,
      z: 0,
      bevel: 1.6,
    });
  }
  return relief;
}

/** A lawn with fallen leaves. */
export function grass(): Relief {
  const relief = new Relief(128).paint((x, y) => ({
    ramp: MOSS,
    tone: 0.48 + mottle(x, y, 32, 1) * 0.13 + noise(x / 2, (y % 64) / 2, 2, 32) * 0.24,
  }));
  for (let leaf = 0; leaf < 16; leaf++) {
    const shape = diamond(4 + hash(leaf, 1) * 120, 4 + hash(leaf, 2) * 120, 2 + hash(leaf, 3) * 2, 2.5);
    relief.add(shape, { ramp: leaf % 3 ? FIRE : GOLD, tone: 0.25 + hash(leaf, 4) * 0.2, bevel: 1 });
  }
  return relief;
}
