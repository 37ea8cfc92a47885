// The pixels of floors, ceilings and the sky. Twin of shaders/plane.glsl.
// `line` is where the column starts in the batch, and `at` where the stripe does in `stripes`. `part` is 0 for the floor
// before the stripe and 1 for the ceiling.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths } from './batch.ts';
import { clamp, mul16 } from './fixed.ts';
import { lightAt } from './light.ts';
import { sweepXOf, sweepYOf } from './project.ts';
import { mipColumn, mipHeight, mipOf, mipWidth } from './texture.ts';
import { fogAt, overlay, setKnot, tone } from './tone.ts';

const RISE_MASK = (1 << L.LOD_SHIFT) - 1;

// The frame's rows, word by word. A product with a scale has under 53 bits, so a double gives just what `mul16` does,
// and sooner.
const scales = new Float64Array(depths.length);
const distances = new Int32Array(depths.length);
const lods = new Int32Array(depths.length);
const skyRows = new Int32Array(depths.length);
/** The first row below each with another mip level. */
const runEnds = new Int32Array(depths.length);
/** For each knot, since neighbouring columns share it: its column and part, its distance, then its light and fog. */
const samples = new Int32Array(depths.length + 4);

export function loadRows({ rows: { data }, height }: Frame): void {
  samples.fill(-1, 0, height + 7);
  for (let y = (height - 1) | 3; y >= 0; y--) {
    scales[y] = data[y * 4] / L.ONE;
    distances[y] = data[y * 4];
    lods[y] = data[y * 4 + 2];
    skyRows[y] = data[y * 4 + 3] >> 12;
    runEnds[y] = y + 1 < height && data[y * 4 + 1] === data[y * 4 + 5] ? runEnds[y + 1] : y + 1;
  }
}

export function drawSky(frame: Frame, x: number, from: number, to: number, line: number): void {
  const texels = frame.texels.data;
  const address = frame.skyColumns.data[x];
  for (let y = from; y < to; y++) batch[(line + y) | 0] = texels[(address + skyRows[y]) | 0];
}

/** Just short of a hit, so that a point on the plane before it stays in the cells before it. */
function shortOf(hitDistance: number): number {
  return hitDistance - (hitDistance >> 12) - 4;
}

export function planeDistance(rise: number, scale: number, hitDistance: number): number {
  return Math.min(mul16(rise, scale), shortOf(hitDistance));
}

/** For a level whose floors are all alike, and its ceilings too. Only the place within a cell matters. */
function fetchEvenPlane(frame: Frame, x: number, from: number, to: number, line: number): void {
  const texels = frame.texels.data;
  const rows = frame.rows.data;
  const startU = frame.posX << 16;
  const startV = frame.posY << 16;
  const rayX = sweepXOf(frame, x);
  const rayY = sweepYOf(frame, x);
  for (let y = from; y < to; ) {
    const address = rows[y * 4 + 1];
    const width = rows[y * 4 + 2] & L.SIZE_MASK;
    const stride = rows[y * 4 + 2] >> 12;
    const height = rows[y * 4 + 3] & L.SIZE_MASK;
    for (const end = Math.min(runEnds[y], to); y < end; y++) {
      const column = Math.imul((startU + Math.imul(distances[y], rayX)) >>> 16, width) >> 16;
      const row = Math.imul((startV + Math.imul(distances[y], rayY)) >>> 16, height) >> 16;
      batch[(line + y) | 0] = texels[(address + Math.imul(column, stride) + row) | 0];
    }
  }
}

/** Returns whether any texel is see-through. */
function fetchCellPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  line: number,
): boolean {
  const texels = frame.texels.data;
  const skinWord = stripes[at] & L.ON_ROOF ? L.SLOT_ROOF * 4 : L.SLOT_PLANES * 4 + part * 2;
  const limit = shortOf(stripes[at + 1]);
  const startU = frame.posX << 16;
  const startV = frame.posY << 16;
  const rayX = sweepXOf(frame, x);
  const rayY = sweepYOf(frame, x);
  // The distance in which the ray crosses a cell on each axis, 16.16.
  const acrossX = 2 ** 32 / (Math.abs(rayX) + 1e-3);
  const acrossY = 2 ** 32 / (Math.abs(rayY) + 1e-3);
  const rise = stripes[at + L.STRIPE_PLANES + part] & RISE_MASK;
  let all = -1;
  for (let y = from; y < to; ) {
    // A run of rows in one cell and at one level of detail.
    let distance = Math.min((rise * scales[y]) | 0, limit);
    const worldX = (frame.posX + mul16(distance, rayX)) | 0;
    const worldY = (frame.posY + mul16(distance, rayY)) | 0;
    // A floor's rows come nearer and a ceiling's go away. `room` is a little short of where they leave the cell.
    const roomX = ((rayX < 0 === (part === 0) ? ~worldX : worldX) & 0xffff) * acrossX;
    const roomY = ((rayY < 0 === (part === 0) ? ~worldY : worldY) & 0xffff) * acrossY;
    const room = Math.min(roomX / L.ONE, roomY / L.ONE, L.FAR) | 0;
    const nearest = part === 0 ? (distance - room) | 0 : distance;
    const farthest = part === 0 ? distance : Math.min(distance + room, limit);
    const cell =
      clamp(worldY >> 16, 0, frame.mapHeight - 1) * frame.mapWidth + clamp(worldX >> 16, 0, frame.mapWidth - 1);
    const skin = frame.cells.data[cell] * L.SLOT_TEXELS * 4 + skinWord;
    const size = frame.slots.data[skin + 1];
    const lod = (stripes[at + L.STRIPE_PLANES + part] >> L.LOD_SHIFT) + (size >>> 24);
    const level = (lods[y] + lod) >> 4;
    const mip = mipOf(size, level << 4);
    const address = mipColumn(frame.slots.data[skin], size, mip, 0);
    const stride = (size >> 12) & L.SIZE_MASK;
    const width = mipWidth(size, mip);
    const height = mipHeight(size, mip);
    do {
      const column = Math.imul((startU + Math.imul(distance, rayX)) >>> 16, width) >> 16;
      const row = Math.imul((startV + Math.imul(distance, rayY)) >>> 16, height) >> 16;
      const texel = texels[(address + Math.imul(column, stride) + row) | 0];
      batch[(line + y) | 0] = texel;
      all &= texel;
      if (++y === to) break;
      distance = (rise * scales[y]) | 0;
    } while (distance >= nearest && distance <= farthest && (lods[y] + lod) >> 4 === level);
  }
  return (all & L.ALPHA) !== L.ALPHA;
}

/** Sets the knots round rows `from` up to `to`. */
function lightPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
): void {
  const rise = frame.features & L.HAS_CELL_PLANES ? stripes[at + L.STRIPE_PLANES + part] & RISE_MASK : L.ONE;
  const limit = shortOf(stripes[at + 1]);
  const column = x & frame.lightColumns;
  const rayX = sweepXOf(frame, column);
  const rayY = sweepYOf(frame, column);
  for (let y = from & ~3; y < to + 4; y += 4) {
    // A knot's row may be outside the plane, so its distance is kept between the hits.
    const distance = clamp(mul16(distances[Math.max(y - 1, 0)], rise), stripes[at + 3], limit);
    if (samples[y] !== column * 2 + part || samples[y + 1] !== distance) {
      samples[y] = column * 2 + part;
      samples[y + 1] = distance;
      samples[y + 2] =
        frame.features & L.HAS_LIGHT
          ? lightAt(frame, (frame.posX + mul16(distance, rayX)) | 0, (frame.posY + mul16(distance, rayY)) | 0, part)
          : L.FULL_LIGHT;
      samples[y + 3] = fogAt(frame, distance);
    }
    setKnot(y, samples[y + 2], samples[y + 3]);
  }
}

/** Draws rows `from` up to `to` of a plane. */
export function drawPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  line: number,
): void {
  const { features } = frame;
  let seeThrough = false;
  if (features & L.HAS_CELL_PLANES) seeThrough = fetchCellPlane(frame, stripes, at, part, x, from, to, line);
  else fetchEvenPlane(frame, x, from, to, line);
  if (features & (L.HAS_LIGHT | L.HAS_FOG)) {
    lightPlane(frame, stripes, at, part, x, from, to);
    tone(frame, x, from, to, line);
  }
  if (!seeThrough) return;
  const texels = frame.texels.data;
  const sky = frame.skyColumns.data[x];
  for (let y = from; y < to; y++) batch[line + y] = overlay(texels[sky + skyRows[y]], batch[line + y]);
}
