// The pixels of anything upright. Twin of shaders/wall.glsl.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { falloff } from './light.ts';
import { darken, ditherAt, fogAt, overlay, tone } from './tone.ts';

/** The address of a stripe's texel at a row. `part` is 0 for the lower texture and 1 for the upper. */
export function wallAddress(stripes: Int32Array, at: number, part: number, y: number): number {
  const v = stripes[at + L.STRIPE_WALL + 2] + Math.imul(y, stripes[at + L.STRIPE_WALL + 3]);
  const size = (stripes[at + L.STRIPE_TONE] >> (part * 12)) & L.SIZE_MASK;
  return stripes[at + L.STRIPE_WALL + part] + (Math.imul((v >> (L.V_BITS - 16)) & 0xffff, size) >> 16);
}

/**
 * Draws rows `from` up to `to` of a stripe into `out`, one column of pixels. With `depths` it is a layer, blended in
 * where no sprite is nearer.
 */
export function drawWall(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  out: Int32Array,
  depths: Int32Array | null,
): void {
  const texels = frame.texels.data;
  const distance = stripes[at + 1];
  const address = stripes[at + L.STRIPE_WALL + part];
  const size = (stripes[at + L.STRIPE_TONE] >> (part * 12)) & L.SIZE_MASK;
  const vStep = stripes[at + L.STRIPE_WALL + 3];
  const even = stripes[at + L.STRIPE_TONE + 2];
  let v = (stripes[at + L.STRIPE_WALL + 2] + Math.imul(from, vStep)) | 0;

  if (!(frame.features & (L.HAS_LIGHT | L.HAS_FOG))) {
    const brightness = even & L.LIGHT_MASK;
    for (let y = from; y < to; y++, v = (v + vStep) | 0) {
      const texel = texels[address + (Math.imul((v >> (L.V_BITS - 16)) & 0xffff, size) >> 16)];
      if (depths === null) out[y] = darken(texel, brightness);
      else if (distance <= depths[y]) out[y] = overlay(out[y], darken(texel, brightness), texel);
    }
    return;
  }

  const point = frame.features & L.HAS_LIGHT ? stripes[at + L.STRIPE_TONE + 1] : 0;
  const fadeStart = stripes[at + 3];
  const fadeStep = stripes[at + L.STRIPE_TONE + 3];
  const haze = frame.fogColor;
  const fog = fogAt(frame, distance);
  for (let y = from; y < to; y++, v = (v + vStep) | 0) {
    const texel = texels[address + (Math.imul((v >> (L.V_BITS - 16)) & 0xffff, size) >> 16)];
    if (depths !== null && ((texel & (31 << 24)) === 0 || distance > depths[y])) continue;
    const left = falloff((fadeStart + Math.imul(y, fadeStep)) | 0);
    const red = (even & L.LIGHT_MASK) + (Math.imul(point & L.LIGHT_MASK, left) >> 8);
    const green = ((even >> 10) & L.LIGHT_MASK) + (Math.imul((point >> 10) & L.LIGHT_MASK, left) >> 8);
    const blue = (even >> 20) + (Math.imul(point >> 20, left) >> 8);
    const color = tone(texel, red, green, blue, haze, fog, ditherAt(x, y));
    out[y] = depths === null ? color : overlay(out[y], color, texel);
  }
}
