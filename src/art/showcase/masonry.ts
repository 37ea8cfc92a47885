// Stone walls and floors. All have 128 texels to a cell and tile both ways.
import { clamp, hash, mottle, noise, patchAt, wrap } from './noise.ts';
import { BLUE, GOLD, MOSS, type Ramp, SAND, STONE } from './palette.ts';
import { Relief, type Texel } from './relief.ts';
import { box, diamond, everywhere, grown, outline, sun, union } from './shapes.ts';

interface Stone {
  /** Texels to the nearest joint. */
  edge: number;
  /** 0 to 1, the same all over one stone. */
  id: number;
}

/** Each course's height, then the columns of its joints. */
type Bond = number[][];

const WALL_BOND: Bond = [
  [18, 4, 42, 70, 102],
  [14, 22, 54, 88, 116],
  [18, 8, 36, 76, 100],
  [14, 20, 50, 66, 90, 120],
  [16, 2, 38, 78, 106],
  [18, 24, 58, 94, 118],
  [14, 10, 44, 72, 104],
  [16, 26, 56, 86, 120],
];
const FLAG_BOND: Bond = [
  [36, 0, 48, 84],
  [26, 20, 62, 104],
  [38, 6, 40, 90],
  [28, 24, 70, 110],
];

function stoneAt(bond: Bond, x: number, y: number): Stone {
  let [row, down] = [0, y % 128];
  while (down >= bond[row][0]) down -= bond[row++][0];
  const [height, ...joints] = bond[row];
  const left = Math.min(...joints.map((joint) => wrap(x - joint, 128)));
  const right = Math.min(...joints.map((joint) => wrap(joint - x, 128)));
  const corner = (distance: number): number => Math.max(0, 3.5 - distance);
  const [across, along] = [Math.min(left, right), Math.min(down, height - down)];
  const edge =
    Math.min(across, along) > 3.5 ? Math.min(across, along) : 3.5 - Math.hypot(corner(across), corner(along));
  return { edge, id: hash(Math.round(wrap(x - left, 128)), row, 7) };
}

/** A stone's face: bevelled, chipped at its edges and split into flat facets. `wear` is 0 to about 2. */
function dress(ramp: Ramp, { edge, id }: Stone, x: number, y: number, wear: number): Texel {
  const seed = Math.floor(id * 999);
  const inside = edge - 0.45 - Math.max(0, mottle(x, y, 8, seed) - 0.12) * 4 * wear;
  if (inside <= 0) return { ramp, tone: 0.24, z: 0.3 };
  const facet = patchAt(x / 16, y / 8, seed, 8, 16);
  const tilt = (facet.dx * (facet.id - 0.5) * 5 + facet.dy * (wrap(facet.id * 7, 1) - 0.5) * 3) * wear * 0.55;
  const pit = hash(Math.floor(wrap(x, 128) / 2), Math.floor(y % 128), 3) < 0.012 * wear ? -0.7 : 0;
  const tone = 0.52 + id * 0.17 + mottle(x, y, 16, seed) * 0.09;
  return { ramp, tone, z: Math.min(inside, 2) * 0.9 + tilt + pit };
}

/** Moss creeps from the joints where it is damp. `amount` is 0 to 1. */
function overgrow(texel: Texel, { edge }: Stone, x: number, y: number, amount: number): Texel {
  const tuft = noise(x / 2, y / 2, 5, 64);
  const damp = mottle(x, y, 16, 11) * 0.6 + tuft * 0.25 + amount - 0.3 - clamp(edge / 4) * 0.45;
  return damp > 0 ? { ramp: MOSS, tone: 0.36 + Math.min(damp, 0.3) * 0.5 + tuft * 0.3, z: 1.4 } : texel;
}

/** The weathered outer wall. */
export function ashlar(height = 128): Relief {
  return new Relief(128, height).paint((x, y) => {
    const stone = stoneAt(WALL_BOND, x, y);
    return overgrow(dress(STONE, stone, x, y, 1), stone, x, y, 0.1);
  });
}

/** The warmer, better kept stone of the rooms. */
export function sandstone(): Relief {
  return new Relief(128).paint((x, y) => dress(SAND, stoneAt(WALL_BOND, x, y), x, y, 0.6));
}

export function flagstones(): Relief {
  return new Relief(128).paint((x, y) => dress(STONE, stoneAt(FLAG_BOND, x, y), x, y, 0.7));
}

function fieldStones(columns: number, rows: number, moss: number, seed: number): Relief {
  return new Relief(128).paint((x, y) => {
    const patch = patchAt((x * columns) / 128, (y * rows) / 128, seed, columns, rows);
    const stone = { edge: (patch.edge * 128) / rows, id: patch.id };
    const texel = dress(STONE, stone, x, y, 0.55);
    return overgrow({ ...texel, z: (texel.z ?? 0) + clamp(stone.edge, 0, 5) * 0.35 }, stone, x, y, moss);
  });
}

export function rubble(): Relief {
  return fieldStones(5, 9, 0.24, 2);
}

export function cobbles(): Relief {
  return fieldStones(8, 8, 0.27, 9);
}

/** A moulded kerb, four to a cell of height, so that each quarter-cell step shows one. */
export function steps(): Relief {
  return new Relief(128).paint((x, y) => {
    const down = y % 32;
    const bond = down < 9 ? [[9, 12, 76]] : [[23, 0, 44, 88]];
    const texel = dress(STONE, stoneAt(bond, x, down < 9 ? down : down - 9), x, down, 0.7);
    return { ...texel, tone: texel.tone + (down < 9 ? 0.14 : -0.08), z: (texel.z ?? 0) + (down < 9 ? 3 : 0) };
  });
}

/** A ceiling painted with stars, between stone ribs. */
export function vault(): Relief {
  const stars = union(
    sun(32, 32, 8, 8),
    diamond(12, 12, 3),
    diamond(52, 52, 3),
    diamond(12, 52, 3),
    diamond(52, 12, 3),
  );
  const ribs = outline(box(0, 0, 128, 128), 6);
  return new Relief(128)
    .add(everywhere, { ramp: BLUE, tone: 0.42, bevel: 0 })
    .add((x, y) => stars(x % 64, y % 64), { ramp: GOLD, tone: 0.8 })
    .add(grown(ribs, 2), { ramp: GOLD, tone: 0.55 })
    .add(ribs, { ramp: SAND, tone: 0.65, bevel: 3 });
}

/** Chequered marble, laid on the diagonal. */
export function marble(): Relief {
  return new Relief(128).paint((column, row) => {
    const [x, y] = [column % 64, row % 64];
    const edge = (Math.abs(x - 32) + Math.abs(y - 32) - 32) * 0.7;
    const vein = Math.abs(mottle(x * 2, y * 2, 64, edge > 0 ? 4 : 8)) < 0.025 ? 0.08 : 0;
    const z = Math.min(Math.abs(edge), 1.2);
    const cloud = mottle(x * 2, y * 2, 32, 3) * 0.08;
    return edge > 0 ? { ramp: STONE, tone: 0.42 + vein + cloud, z } : { ramp: STONE, tone: 0.8 - vein + cloud, z };
  });
}
