// The pixels of floors, ceilings and the sky. Twin of shaders/plane.glsl.
// `line` is where the column starts in the batch, and `at` where the stripe does in `stripes`. `part` is 0 for the floor
// before the stripe and 1 for the ceiling.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths, fogs, lights } from './batch.ts';
import { clamp, mul16 } from './fixed.ts';
import { lightAt } from './light.ts';
import { sweepXOf, sweepYOf } from './project.ts';
import { mipColumn, mipHeight, mipOf, mipWidth } from './texture.ts';
import { applyGlow, fogAt, GLOW, lightQuad, overlay, tone } from './tone.ts';

const RISE_MASK = (1 << L.LOD_SHIFT) - 1;
/** Keeps a sum positive, so that dropping its fraction rounds down. It is lost again in the wrap to 32 bits. */
const BIAS = 2 ** 35;

// The frame's rows, word by word. A product with a scale has under 53 bits, so a double gives just what `mul16` does,
// and sooner.
const scales = new Float64Array(depths.length);
const distances = new Int32Array(depths.length);
const lods = new Int32Array(depths.length);
const skyRows = new Int32Array(depths.length);
/** The first row below each with another mip level. */
const runEnds = new Int32Array(depths.length);
const fogRises = new Int32Array(depths.length);
const rowFogs = new Int32Array(depths.length);

export function loadRows({ rows: { data }, height }: Frame): void {
  for (let y = (height - 1) | 3; y >= 0; y--) {
    fogRises[y] = -1;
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

/** Returns bits of `GLOW` if any texel glows, and of `ALPHA` if any is see-through, shifted down by 24. */
function fetchCellPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  line: number,
): number {
  const texels = frame.texels.data;
  const skinWord = stripes[at] & L.ON_ROOF ? L.SLOT_ROOF * 4 : L.SLOT_PLANES * 4 + part * 2;
  const limit = shortOf(stripes[at + 1]);
  const startX = BIAS + frame.posX;
  const startY = BIAS + frame.posY;
  const rayX = sweepXOf(frame, x) / L.ONE;
  const rayY = sweepYOf(frame, x) / L.ONE;
  const rise = stripes[at + L.STRIPE_PLANES + part] & RISE_MASK;
  let any = 0;
  let y = from;
  let distance = Math.min((rise * scales[y]) | 0, limit);
  let worldX = (startX + distance * rayX) | 0;
  let worldY = (startY + distance * rayY) | 0;
  while (y < to) {
    // A run of rows in one cell and at one level of detail.
    const firstX = worldX;
    const firstY = worldY;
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
      const column = Math.imul(worldX & 0xffff, width) >> 16;
      const texel = texels[(address + Math.imul(column, stride) + (Math.imul(worldY & 0xffff, height) >> 16)) | 0];
      batch[(line + y) | 0] = texel;
      any |= texel ^ L.ALPHA;
      if (++y === to) break;
      distance = Math.min((rise * scales[y]) | 0, limit);
      worldX = (startX + distance * rayX) | 0;
      worldY = (startY + distance * rayY) | 0;
    } while (((worldX ^ firstX) | (worldY ^ firstY)) >> 16 === 0 && (lods[y] + lod) >> 4 === level);
  }
  return any >>> 24;
}

/** Fills `lights`. */
function lightPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
): void {
  const rise = stripes[at + L.STRIPE_PLANES + part] & RISE_MASK;
  const rayX = sweepXOf(frame, x);
  const rayY = sweepYOf(frame, x);
  let before = 0;
  for (let y = (from & ~3) - 4; y < to; y += 4) {
    const distance = planeDistance(rise, distances[Math.max(y + 3, 0)], stripes[at + 1]);
    const placeX = (frame.posX + mul16(distance, rayX)) | 0;
    const last = lightAt(frame, placeX, (frame.posY + mul16(distance, rayY)) | 0, part);
    if (y + 4 > from) lightQuad(y, before, last);
    before = last;
  }
}

/** Fills `fogs`. Neighbouring columns mostly see one plane, so each row's last result is kept. */
function fogPlane(frame: Frame, rise: number, limit: number, from: number, to: number): void {
  const most = fogAt(frame, limit);
  for (let y = from; y < to; y++) {
    if (fogRises[y] !== rise) {
      fogRises[y] = rise;
      rowFogs[y] = fogAt(frame, (rise * scales[y]) | 0);
    }
    fogs[y] = Math.min(rowFogs[y], most);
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
  // Even planes are opaque, and unlit, so that glow changes nothing.
  let unusual = 0;
  if (features & L.HAS_CELL_PLANES) unusual = fetchCellPlane(frame, stripes, at, part, x, from, to, line) << 24;
  else fetchEvenPlane(frame, x, from, to, line);

  if (features & (L.HAS_LIGHT | L.HAS_FOG)) {
    if (features & L.HAS_LIGHT) lightPlane(frame, stripes, at, part, x, from, to);
    else lights.fill(L.FULL_LIGHT, from, to);
    if (unusual & GLOW) applyGlow(from, to, line);
    if (features & L.HAS_CELL_PLANES)
      fogPlane(frame, stripes[at + L.STRIPE_PLANES + part] & RISE_MASK, shortOf(stripes[at + 1]), from, to);
    else fogPlane(frame, L.ONE, L.FAR, from, to);
    tone(frame, x, from, to, line);
  }
  if (!(unusual & L.ALPHA)) return;
  const texels = frame.texels.data;
  const sky = frame.skyColumns.data[x];
  for (let y = from; y < to; y++) batch[line + y] = overlay(texels[sky + skyRows[y]], batch[line + y]);
}
