// The pixels of anything upright. Twin of shaders/wall.glsl.
// `line` is where the column starts in the batch, and `at` where the stripe does in `stripes`. `part` is
// STRIPE_WALL for the lower texture and STRIPE_UPPER for the upper.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths, SPARE } from './batch.ts';
import { dim, falloff, sharedRows } from './light.ts';
import { ALPHA, DITHER_MASK, DITHER_STEP, darken, ditherAt, fogAt, mix, overlay, tone } from './tone.ts';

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
  for (let i = line + from, end = line + to; i < end; i++, v = (v + vStep) | 0) {
    batch[i] = texels[(address + (Math.imul(v >>> 16, size) >> 16)) | 0];
  }
}

function toneWall(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  x: number,
  from: number,
  to: number,
  line: number,
): void {
  const lit = frame.features & L.HAS_LIGHT;
  const point = lit ? stripes[at + L.STRIPE_LIGHT] : 0;
  const even = lit ? stripes[at + L.STRIPE_LIGHT + 1] : dim(L.FULL_LIGHT, stripes[at + L.STRIPE_WALL + 1] >> 12);
  const fadeStep = stripes[at + L.STRIPE_LIGHT + 3];
  const shared = point === 0 ? L.ROW_MASK : sharedRows(fadeStep);
  const fog = fogAt(frame, stripes[at + 1]);
  const hazeRed = Math.imul((frame.fogColor << 8) & 0xff00, fog);
  const hazeGreen = Math.imul(frame.fogColor & 0xff00, fog);
  const hazeBlue = Math.imul((frame.fogColor >> 8) & 0xff00, fog);
  let dither = ditherAt(x, from);
  for (let y = from; y < to; ) {
    const left = falloff((stripes[at + L.STRIPE_LIGHT + 2] + Math.imul(y & ~shared, fadeStep)) | 0);
    const lightRed = (even & L.LIGHT_MASK) + (Math.imul(point & L.LIGHT_MASK, left) >> 8);
    const lightGreen = ((even >> 10) & L.LIGHT_MASK) + (Math.imul((point >> 10) & L.LIGHT_MASK, left) >> 8);
    const lightBlue = (even >> 20) + (Math.imul(point >> 20, left) >> 8);
    const red = Math.imul(Math.min(lightRed, L.LIGHT_MASK), L.FULL_FOG - fog);
    const green = Math.imul(Math.min(lightGreen, L.LIGHT_MASK), L.FULL_FOG - fog);
    const blue = Math.imul(Math.min(lightBlue, L.LIGHT_MASK), L.FULL_FOG - fog);
    const end = Math.min((y | shared) + 1, to);
    for (let i = line + y; i < line + end; i++, dither = (dither + DITHER_STEP) | 0) {
      const texel = batch[i];
      const d = dither & DITHER_MASK;
      if (texel >>> 29 === 0) {
        batch[i] =
          (texel & ALPHA) | mix(texel, red, green, blue, (hazeRed + d) | 0, (hazeGreen + d) | 0, (hazeBlue + d) | 0);
      } else {
        const light =
          Math.min(lightRed, L.LIGHT_MASK) |
          (Math.min(lightGreen, L.LIGHT_MASK) << 10) |
          (Math.min(lightBlue, L.LIGHT_MASK) << 20);
        tone(i, light, frame.fogColor, fog, d);
      }
    }
    y = end;
  }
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
  const brightness = stripes[at + part + 1] >> 12;
  if (frame.features & (L.HAS_LIGHT | L.HAS_FOG)) toneWall(frame, stripes, at, x, from, to, line);
  else if (brightness < 256) for (let i = line + from; i < line + to; i++) batch[i] = darken(batch[i], brightness);
}

/** Blends a see-through stripe in, where no sprite is nearer. */
export function drawLayer(frame: Frame, stripes: Int32Array, at: number, x: number, line: number): void {
  const from = stripes[at + 2] & L.ROW_MASK;
  const to = (stripes[at + 2] >> L.ROW_BITS) & L.ROW_MASK;
  const distance = stripes[at + 1];
  drawWall(frame, stripes, at, L.STRIPE_WALL, x, from, to, SPARE);
  for (let y = from; y < to; y++) {
    const over = batch[SPARE + y];
    if (over & ALPHA && distance <= depths[y]) batch[line + y] = overlay(batch[line + y], over);
  }
}
