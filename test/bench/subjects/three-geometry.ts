import { BufferGeometry, Float32BufferAttribute } from 'three';

// three.js has y up, so the map's y is its z.

/** For each of FACES: the neighbour that it looks at, and its left end as seen from there, from the cell's corner. */
const SIDES = [
  { dx: 0, dy: -1, left: [1, 0] },
  { dx: 1, dy: 0, left: [1, 1] },
  { dx: 0, dy: 1, left: [0, 1] },
  { dx: -1, dy: 0, left: [0, 0] },
];

class Quads {
  positions = [];
  uvs = [];
  indices = [];

  /** Corners go anticlockwise as seen from the front. */
  add(positions, uvs) {
    const first = this.uvs.length / 2;
    this.positions.push(...positions);
    this.uvs.push(...uvs);
    this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    return this;
  }

  geometry() {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.uvs, 2))
      .setIndex(this.indices);
  }
}

const uprightQuad = (x0, z0, x1, z1) => [x0, 0, z0, x1, 0, z1, x1, 1, z1, x0, 1, z0];
const uprightUvs = (repeats) => [0, 1, repeats, 1, repeats, 0, 0, 0];

/** One geometry for each image and shade in each square chunk. Hidden faces are left out and rows of faces are joined. */
export function wallGeometries({ width, height, cells }, walls, chunkSide) {
  const inside = (x, y) => x >= 0 && y >= 0 && x < width && y < height;
  const chunkOf = (x, y) => Math.floor(y / chunkSide) * width + Math.floor(x / chunkSide);
  const batches = new Map();

  function imageAt(x, y, face, chunk) {
    const { dx, dy } = SIDES[face];
    const exposed = inside(x + dx, y + dy) && !walls[cells[(y + dy) * width + x + dx]];
    return exposed && inside(x, y) && chunkOf(x, y) === chunk ? walls[cells[y * width + x]]?.[face] : undefined;
  }

  function addRow(x, y, face) {
    const { dx, dy, left } = SIDES[face];
    const [rightX, rightY] = [dy, -dx];
    const chunk = chunkOf(x, y);
    const image = imageAt(x, y, face, chunk);
    if (image === undefined || imageAt(x - rightX, y - rightY, face, chunk) === image) return;
    let length = 1;
    while (imageAt(x + rightX * length, y + rightY * length, face, chunk) === image) length++;
    const key = `${chunk} ${image} ${dx !== 0}`;
    if (!batches.has(key)) batches.set(key, { image, shaded: dx !== 0, quads: new Quads() });
    const [x0, y0] = [x + left[0], y + left[1]];
    batches.get(key).quads.add(uprightQuad(x0, y0, x0 + rightX * length, y0 + rightY * length), uprightUvs(length));
  }

  for (let index = 0; index < cells.length; index++) {
    if (!walls[cells[index]]) continue;
    for (const face of SIDES.keys()) addRow(index % width, Math.floor(index / width), face);
  }
  return [...batches.values()].map(({ image, shaded, quads }) => ({ image, shaded, geometry: quads.geometry() }));
}

/** The floor (0) or the ceiling (1) of a square map. SwiftShader warps a quad a thousand cells wide, so it is tiled. */
export function flatGeometry({ width }, elevation) {
  const side = Math.max(Math.min(width, 32), width / 32);
  const corners = [
    [0, 0],
    [0, side],
    [side, side],
    [side, 0],
  ];
  if (elevation > 0) corners.reverse();
  const quads = new Quads();
  for (let top = 0; top < width; top += side) {
    for (let left = 0; left < width; left += side) {
      quads.add(
        corners.flatMap(([x, y]) => [left + x, elevation, top + y]),
        corners.flat(),
      );
    }
  }
  return quads.geometry();
}

/** A sprite's unit square, cut down to the box round its opaque texels. */
export function spriteGeometry({ data, width, height }) {
  const opaque = [...Array(width * height).keys()].filter((texel) => data[texel * 4 + 3] >= 128);
  const columns = opaque.map((texel) => texel % width);
  const [left, right] = [Math.min(...columns) / width, (Math.max(...columns) + 1) / width];
  const [top, bottom] = [Math.floor(opaque[0] / width) / height, (Math.floor(opaque.at(-1) / width) + 1) / height];
  const corners = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  const positions = corners.flatMap(([u, v]) => [u - 0.5, 1 - v, 0]);
  return new Quads().add(positions, corners.flat()).geometry();
}
