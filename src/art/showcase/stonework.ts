// Carved stone with openings: thin walls that give the grid its arches and skyline.
import { ashlar } from './masonry.ts';
import { hash } from './noise.ts';
import { GOLD, IRON, RED, SAND, STONE } from './palette.ts';
import { type Brush, Relief } from './relief.ts';
import {
  arch,
  box,
  grown,
  outline,
  oval,
  repeated,
  type Shape,
  stroke,
  sun,
  union,
  within,
  without,
} from './shapes.ts';

export const CARVED: Brush = { ramp: SAND, tone: 0.69, z: 3, bevel: 2 };

/** Rings an opening with wedge-shaped stones, whose joints point at (cx, spring). */
export function surround(relief: Relief, opening: Shape, cx: number, spring: number, width: number): Relief {
  const ring = without(grown(opening, width), opening);
  relief.add(grown(ring, 1), { ...CARVED, tone: 0.42, z: 3, bevel: 0 });
  const place = (x: number, y: number): number =>
    (y > spring ? (spring - y) / 2 : Math.atan2(spring - y, Math.abs(x - cx)) * (opening(cx, spring) + width * 2)) / 13;
  return relief.add((x, y) => Math.min(ring(x, y), 6.25 - Math.abs(place(x, y) - Math.floor(place(x, y)) - 0.5) * 13), {
    ...CARVED,
    tone: (x, y) => 0.6 + hash(Math.floor(place(x, y))) * 0.16,
  });
}

/** A doorway one cell wide and 1.25 high. */
export function archway(): Relief {
  const opening = arch(64, 78, 999, 50, 20);
  const relief = new Relief(128, 160).add(box(0, 0, 128, 160), { ...CARVED, tone: 0.45, z: 0 });
  for (const x of [13, 115]) relief.add(outline(oval(x, 14, 7), 1.6), { ...CARVED, z: 1 });
  surround(relief, opening, 64, 78, 14).add(outline(grown(opening, 1), 2), { ...CARVED, z: 5 });
  for (const x of [8, 120]) {
    for (const y of [76, 152]) relief.add(box(x - 10, y, x + 10, y + 8), { ...CARVED, z: 7 });
  }
  return relief
    .erase(grown(opening, -4))
    .erase(within(grown(opening, -1), without(box(0, 0, 128, 152), box(0, 76, 128, 84))));
}

/** One of the three cells of a great arch, counted from the left. */
export function greatArch(part: number): Relief {
  const cx = 192 - part * 128;
  const opening = arch(cx, 236, 999, 172, 44);
  const relief = new Relief(128, 384).add(box(-9, -9, 137, 393), { ...CARVED, tone: 0.48, z: 0 });
  for (const x of [cx - 148, cx + 148]) {
    const leaves = union(oval(x - 10, 44, 10), oval(x + 10, 44, 10), oval(x, 34, 10), oval(x, 54, 10));
    relief.add(outline(oval(x, 44, 27), 3), { ...CARVED, z: 1 }).add(outline(leaves, 2), { ...CARVED, z: 1 });
    relief.erase(grown(leaves, -2));
  }
  surround(relief, opening, cx, 236, 20).add(outline(opening, 3), { ...CARVED, z: 5, bevel: 3 });
  for (const x of [cx - 184, cx + 184]) {
    for (const y of [232, 372]) relief.add(box(x - 15, y, x + 15, y + 12), { ...CARVED, z: 8 });
  }
  return relief.erase(grown(opening, -3));
}

/** A low rail on turned balusters, a third of a cell high. */
export function balustrade(): Relief {
  const relief = new Relief(128, 40);
  for (let x = 16; x < 120; x += 16) {
    // biome-ignore format: a table of rows and radii
    relief.turn(x, [[5, 4], [9, 4], [10, 2], [15, 2.2], [24, 5], [28, 4.6], [31, 2.4], [33, 4], [37, 4]], SAND, 0.62);
  }
  relief.add(union(box(-9, 1, 137, 7), box(-9, 35, 137, 44)), CARVED);
  return relief.add(union(box(-6, 0, 6, 44), box(122, 0, 134, 44)), { ...CARVED, z: 5 });
}

/** Merlons, half a cell high. */
export function battlement(): Relief {
  return ashlar(64)
    .add(repeated(box(10, 0, 54, 6), 64), { ...CARVED, ramp: STONE })
    .add(box(-9, 32, 137, 38), { ...CARVED, ramp: STONE })
    .erase(without(box(-9, -9, 137, 32), repeated(union(box(12, 0, 52, 40), box(10, 0, 54, 6)), 64)))
    .erase(repeated(box(30.5, 12, 33.5, 27), 64));
}

export function bars(): Relief {
  return new Relief(128)
    .add(repeated(stroke(8, -9, 8, 137, 1.7), 16), { ramp: IRON, tone: 0.42, bevel: 2 })
    .add(union(box(-9, 20, 137, 25), box(-9, 103, 137, 108)), { ramp: IRON, tone: 0.36, z: 2 })
    .add(repeated(union(oval(8, 22.5, 1.7), oval(8, 105.5, 1.7)), 16), { ramp: IRON, tone: 0.65 });
}

/** A burial niche with skulls, for a wall's face. */
export function ossuary(): Relief {
  const opening = arch(64, 62, 100, 36, 0);
  const relief = surround(new Relief(128), opening, 64, 62, 9).add(opening, {
    ramp: STONE,
    tone: 0.07,
    z: 0,
    bevel: 0,
  });
  for (const [row, count] of [
    [68, 2],
    [80, 3],
    [92, 4],
  ]) {
    for (let index = 0; index < count; index++) {
      const [x, y] = [64 + (index - (count - 1) / 2) * 15, row + Math.round(hash(index, row) * 2)];
      relief.add(union(oval(x, y - 1, 7, 6), box(x - 4, y, x + 4, y + 8)), { ramp: SAND, tone: 0.72, z: 0, bevel: 4 });
      const holes = union(
        oval(x - 3, y, 2),
        oval(x + 3, y, 2),
        box(x - 1, y + 3, x + 1, y + 4),
        box(x - 3, y + 6, x + 3, y + 7),
      );
      relief.add(holes, { ramp: SAND, tone: 0.08, bevel: 0 });
    }
  }
  return relief.add(box(16, 100, 112, 110), { ...CARVED, z: 6 });
}

/** A hooded hearth. Its flames are sprites. */
export function fireplace(): Relief {
  const opening = arch(64, 92, 999, 38, 0);
  const relief = new Relief(128).add(box(8, 40, 120, 137), { ...CARVED, tone: 0.5 });
  const hood: Shape = (x, y) => Math.min(34 + y * 0.5 - Math.abs(x - 64), 40 - y);
  relief.add(hood, CARVED).add(sun(64, 18, 13), { ramp: GOLD, tone: 0.6 });
  surround(relief, opening, 64, 92, 12).add(box(3, 34, 125, 43), { ...CARVED, z: 8, bevel: 3 });
  return relief.add(opening, { ramp: RED, tone: (x, y) => 0.62 - Math.hypot(x - 64, y - 128) / 85, z: 0, bevel: 0 });
}
