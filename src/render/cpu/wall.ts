// The pixels of anything upright. Twin of shaders/wall.glsl.
// `line` is where the column starts in the batch, and `at` where the stripe does in `stripes`. `part` is
// STRIPE_WALL for the lower texture and STRIPE_UPPER for the upper.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths, SPARE } from './batch.ts';
import { dim, falloff } from './light.ts';
import { darken, fogAt, overlay, setKnot, tone } from './tone.ts';

/** The address of a stripe's texel at a row. */
export function wallAddress(stripes: Int32Array, at: number, part: number, y: number): number {
  const v = stripes[at + L.STRIPE_WALL + 2] + Math.imul(y, stripes[at + L.STRIPE_WALL + 3]);
  const size = stripes[at + part + 1] & L.SIZE_MASK;
  return stripes[at + part] + (Math.imul((v >> (L.V_BITS - 16)) & 0xffff, size) >> 16);
}

/** `wallAddress`, for a run of rows. */
function fetchWall(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  from: number,
  to: number,
  line: number,
): void {
  const texels = frame.texels.data;
  const address = stripes[at + part];
  const size = stripes[at + part + 1] & L.SIZE_MASK;
  const vStep = stripes[at + L.STRIPE_WALL + 3] << (32 - L.V_BITS);
  let v = ((stripes[at + L.STRIPE_WALL + 2] << (32 - L.V_BITS)) + Math.imul(from, vStep)) | 0;
  for (let i = line + from, end = line + to; i < end; i++, v = (v + vStep) | 0)
    batch[i] = texels[(address + (Math.imul(v >>> 16, size) >> 16)) | 0];
}

function wallLight(point: number, even: number, fade: number): number {
  const left = falloff(fade);
  const red = (even & L.LIGHT_MASK) + (Math.imul(point & L.LIGHT_MASK, left) >> 8);
  const green = ((even >> 10) & L.LIGHT_MASK) + (Math.imul((point >> 10) & L.LIGHT_MASK, left) >> 8);
  const blue = (even >> 20) + (Math.imul(point >> 20, left) >> 8);
  return Math.min(red, L.LIGHT_MASK) | (Math.min(green, L.LIGHT_MASK) << 10) | (Math.min(blue, L.LIGHT_MASK) << 20);
}

/** Turns rows `from` up to `to` of a stripe's texels into pixels. */
function toneWall(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  x: number,
  from: number,
  to: number,
  line: number,
): void {
  const brightness = stripes[at + L.STRIPE_WALL + 1] >> 12;
  if (!(frame.features & (L.HAS_LIGHT | L.HAS_FOG))) {
    if (brightness < 256) for (let i = line + from; i < line + to; i++) batch[i] = darken(batch[i], brightness);
    return;
  }
  const lit = frame.features & L.HAS_LIGHT;
  const point = lit ? stripes[at + L.STRIPE_LIGHT] : 0;
  const even = lit ? stripes[at + L.STRIPE_LIGHT + 1] : dim(L.FULL_LIGHT, brightness);
  const fog = fogAt(frame, stripes[at + 1]);
  for (let y = from & ~3; y < to + 4; y += 4) {
    const fade = (stripes[at + L.STRIPE_LIGHT + 2] + Math.imul(y - 1, stripes[at + L.STRIPE_LIGHT + 3])) | 0;
    setKnot(y, point === 0 ? even : wallLight(point, even, fade), fog);
  }
  tone(frame, x, from, to, line);
}

/** Draws rows `from` up to `to` of a stripe. */
export function drawWall(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  line: number,
): void {
  fetchWall(frame, stripes, at, part, from, to, line);
  toneWall(frame, stripes, at, x, from, to, line);
}

/** Blends a see-through stripe in, where no sprite is nearer. */
export function drawLayer(frame: Frame, stripes: Int32Array, at: number, x: number, line: number): void {
  const from = stripes[at + 2] & L.ROW_MASK;
  const to = (stripes[at + 2] >> L.ROW_BITS) & L.ROW_MASK;
  const distance = stripes[at + 1];
  fetchWall(frame, stripes, at, L.STRIPE_WALL, from, to, SPARE);
  // Most of an arch or a grate is clear, so only the runs that show are toned.
  for (let y = from; y < to; y++) {
    const first = y;
    while (y < to && batch[SPARE + y] & L.ALPHA && distance <= depths[y]) y++;
    if (y === first) continue;
    toneWall(frame, stripes, at, x, first, y, SPARE);
    for (let row = first; row < y; row++) batch[line + row] = overlay(batch[line + row], batch[SPARE + row]);
  }
}
