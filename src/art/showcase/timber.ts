// Doors, ceilings and shelves.
import { sandstone } from './masonry.ts';
import { hash, noise } from './noise.ts';
import { BLUE, GOLD, IRON, MOSS, type Ramp, RED, SAND, WOOD } from './palette.ts';
import { Relief } from './relief.ts';
import { box, diamond, everywhere, moon, outline, oval, repeated, type Shape, stroke, sun, union } from './shapes.ts';

function grain(along: number, across: number, seed: number): number {
  return noise(along / 32, across / 1.5, seed, 4, 256) * 0.17 + (hash(seed) - 0.5) * 0.14;
}

function planks(relief: Relief, tone: number): Relief {
  return relief.add(repeated(box(0.6, -9, 16, 999), 16), {
    ramp: WOOD,
    tone: (x, y) => tone + grain(y, x, Math.floor(x / 16)),
    z: 0,
  });
}

export function boards(): Relief {
  return planks(new Relief(128).add(everywhere, { ramp: WOOD, tone: 0.15, bevel: 0 }), 0.58);
}

/** Boards on heavy joists. */
export function rafters(): Relief {
  const relief = planks(new Relief(128).add(everywhere, { ramp: WOOD, tone: 0.1, bevel: 0 }), 0.4);
  for (const top of [12, 76]) {
    relief.add(box(-9, top, 137, top + 24), { ramp: WOOD, tone: (x, y) => 0.6 + grain(x, y, top), z: 4, bevel: 3 });
  }
  return relief;
}

/** Studded oak with strap hinges, in two leaves. */
export function oakDoor(): Relief {
  const relief = boards();
  for (const y of [38, 102]) {
    relief.add(box(-9, y - 4, 137, y + 4), { ramp: IRON, tone: 0.36, z: 3 });
    relief.add(repeated(oval(8, y, 2.2), 16), { ramp: IRON, tone: 0.6, bevel: 2 });
  }
  for (const y of [18, 56, 86, 120]) relief.add(repeated(diamond(8, y, 2.6), 16), { ramp: IRON, tone: 0.45 });
  relief.add(union(box(60, -9, 63.6, 137), box(64.4, -9, 68, 137)), { ramp: IRON, tone: 0.3, z: 3 });
  for (const x of [51, 77]) {
    relief.add(diamond(x, 66, 6), { ramp: IRON, tone: 0.35 });
    relief.add(outline(oval(x, 73, 5.5), 1.3), { ramp: GOLD, tone: 0.55, z: 4 });
  }
  return relief;
}

function sealedDoor(emblem: Shape, metal: Ramp, field: Ramp): Relief {
  return oakDoor()
    .add(oval(64, 68, 26), { ramp: field, tone: 0.3, z: 4 })
    .add(outline(oval(64, 68, 26), 2.2), { ramp: metal, tone: 0.6, z: 6, bevel: 2 })
    .add(emblem, { ramp: metal, tone: 0.72, bevel: 3 });
}

export function sunDoor(): Relief {
  return sealedDoor(sun(64, 68, 23), GOLD, RED).add(oval(64, 68, 9), { ramp: GOLD, tone: 0.75, bevel: 4 });
}

export function moonDoor(): Relief {
  return sealedDoor(moon(65, 68, 18), IRON, BLUE);
}

export function portcullis(): Relief {
  const relief = new Relief(128, 320);
  relief.add(repeated(stroke(8, -9, 8, 310, 2), 16), { ramp: IRON, tone: 0.36, bevel: 2 });
  relief.add(repeated(diamond(8, 310, 3.5, 10), 16), { ramp: IRON, tone: 0.45, z: 0, bevel: 2 });
  for (let y = 12; y < 300; y += 24) {
    relief.add(box(-9, y - 2, 137, y + 2), { ramp: IRON, tone: 0.32, z: 2 });
    relief.add(repeated(oval(8, y, 1.6), 16), { ramp: IRON, tone: 0.65 });
  }
  return relief;
}

function shelveBooks(relief: Relief, floor: number): void {
  const bindings = [RED, RED, BLUE, MOSS, WOOD, SAND, WOOD];
  for (let x = 6, book = floor * 50; x < 118; book++) {
    const width = Math.min(4 + Math.floor(hash(book, 1) * 4), 122 - x);
    const top = floor - 16 - Math.floor(hash(book, 2) * 8);
    if (hash(book, 3) > 0.08) {
      const ramp = bindings[Math.floor(hash(book, 4) * bindings.length)];
      relief.add(box(x, top, x + width, floor + 2), { ramp, tone: 0.36 + hash(book, 5) * 0.2, z: 1, bevel: 2 });
      const bands = union(box(x + 1, top + 3, x + width - 1, top + 4), box(x + 1, floor - 4, x + width - 1, floor - 3));
      if (hash(book, 6) > 0.3) relief.add(bands, { ramp: GOLD, tone: 0.6, bevel: 0 });
    }
    x += width;
  }
}

export function bookcase(): Relief {
  const relief = new Relief(128).add(everywhere, { ramp: WOOD, tone: 0.08, bevel: 0 });
  for (const floor of [27, 59, 91, 123]) {
    shelveBooks(relief, floor);
    relief.add(box(-9, floor, 137, floor + 5), { ramp: WOOD, tone: (x, y) => 0.55 + grain(x, y, 1), z: 5 });
  }
  const posts = union(box(0, -9, 6, 137), box(122, -9, 128, 137));
  return relief.add(posts, { ramp: WOOD, tone: (x, y) => 0.5 + grain(y, x, 2), z: 6, bevel: 2 });
}

/** The wall of the lift's shaft, with its guide rail and chains. */
export function shaft(): Relief {
  const relief = sandstone().add(box(54, -9, 74, 137), { ramp: WOOD, tone: (x, y) => 0.5 + grain(y, x, 3), z: 5 });
  for (const cx of [30, 98]) {
    const link = union(outline(oval(cx, 8, 3, 5), 1), stroke(cx, 12, cx, 20, 1.2), stroke(cx, -4, cx, 4, 1.2));
    relief.add((x, y) => link(x, y % 16), { ramp: IRON, tone: 0.45, z: 5 });
  }
  return relief.add(box(52, 60, 76, 68), { ramp: IRON, tone: 0.4, z: 7 });
}
