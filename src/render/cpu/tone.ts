// From a texel to a pixel: light, glow, fog and dither. Twin of shaders/tone.glsl.
import type { Frame } from '../frame.ts';
import { ALPHA, FULL_FOG, LIGHT_MASK } from '../layout.ts';
import { batch, fogs, lights } from './batch.ts';
import { clamp } from './fixed.ts';

export const GLOW = 7 << 29;
/** What `ditherAt` goes up by from one row to the next, and the bits of it that count. */
const DITHER_STEP = 37345 << 4;
const DITHER_MASK = 255 << 12;

/** 0 to FULL_FOG. It eases into the full amount, so that its end draws no line. */
export function fogAt(frame: Frame, distance: number): number {
  const inside = (clamp(distance, frame.fogStart, frame.fogStart + frame.fogRange) - frame.fogStart) >> frame.fogShift;
  const t = Math.min(Math.imul(inside, frame.fogScale) >> 15, FULL_FOG);
  return Math.imul(t, 2 * FULL_FOG - t) >> 12;
}

/** Once masked, a fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands. */
function ditherAt(x: number, y: number): number {
  return (Math.imul(x, 49471 << 4) + Math.imul(y, DITHER_STEP)) & 0xfffff;
}

/**
 * Light changes slowly, so it is worked out for the last of every four rows (a quad), and blended with that of the row
 * before the quad. This fills `lights` for the quad at `y`.
 */
export function lightQuad(y: number, before: number, last: number): void {
  const middle = average(before, last);
  lights[y] = average(before, middle);
  lights[y + 1] = middle;
  lights[y + 2] = average(middle, last);
  lights[y + 3] = last;
}

/** Of two lights, rounded down. The mask keeps each channel's last bit out of the next channel. */
function average(a: number, b: number): number {
  return (a & b) + (((a ^ b) & 0x3feffbfe) >> 1);
}

/** Brings a channel of light towards 256 by a glow of 0 to 7. */
function glowing(light: number, glow: number): number {
  return light + (Math.imul(256 - light, glow + (glow >> 2)) >> 3);
}

/** Changes `lights` where the texels of a column glow. */
export function applyGlow(from: number, to: number, line: number): void {
  for (let y = from; y < to; y++) {
    const glow = batch[line + y] >>> 29;
    const light = lights[y];
    if (glow === 0) continue;
    lights[y] =
      glowing(light & LIGHT_MASK, glow) |
      (glowing((light >> 10) & LIGHT_MASK, glow) << 10) |
      (glowing(light >> 20, glow) << 20);
  }
}

/** Packs three channels of 12.20, which may be past 255. */
function saturate(red: number, green: number, blue: number): number {
  if ((red | green | blue) >> 28 === 0) return (red >> 20) | ((green >> 12) & 0xff00) | ((blue >> 4) & 0xff0000);
  return Math.min(red >> 20, 255) | (Math.min(green >> 20, 255) << 8) | (Math.min(blue >> 20, 255) << 16);
}

/** Turns a column's texels into pixels, each by its row of `lights` and `fogs`. They keep their alpha. */
export function tone(frame: Frame, x: number, from: number, to: number, line: number): void {
  const hazeRed = frame.fogRed << 8;
  const hazeGreen = frame.fogGreen << 8;
  const hazeBlue = frame.fogBlue << 8;
  for (let y = from, dither = ditherAt(x, from); y < to; y++, dither = (dither + DITHER_STEP) | 0) {
    const texel = batch[(line + y) | 0];
    const light = lights[y];
    const fog = fogs[y];
    const clear = (FULL_FOG - fog) | 0;
    const noise = dither & DITHER_MASK;
    const red = Math.imul(Math.imul(texel & 255, light & LIGHT_MASK), clear) + Math.imul(hazeRed, fog);
    const green =
      Math.imul(Math.imul((texel >> 8) & 255, (light >> 10) & LIGHT_MASK), clear) + Math.imul(hazeGreen, fog);
    const blue = Math.imul(Math.imul((texel >> 16) & 255, light >> 20), clear) + Math.imul(hazeBlue, fog);
    batch[(line + y) | 0] = (texel & ALPHA) | saturate((red + noise) | 0, (green + noise) | 0, (blue + noise) | 0);
  }
}

/** For a level with neither. `brightness` is 0 to 256. */
export function darken(texel: number, brightness: number): number {
  const outer = (Math.imul(texel & 0xff00ff, brightness) >> 8) & 0xff00ff;
  return (texel & ALPHA) | outer | ((Math.imul(texel & 0xff00, brightness) >> 8) & 0xff00);
}

/** Lays a pixel over another by its alpha. */
export function overlay(under: number, over: number): number {
  const alpha = ((over >> 24) & 31) + ((over >> 28) & 1);
  const outer = (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 32 - alpha)) | 0;
  const green = (Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, 32 - alpha)) | 0;
  return ((outer >> 5) & 0xff00ff) | ((green >> 5) & 0xff00);
}

/** The address of a colour's entry in the palette, by a 4×4 ordered dither. */
export function paletteEntry(color: number, x: number, y: number): number {
  const red = ((color & 255) * 15 + 135) >> 8;
  const green = (((color >> 8) & 255) * 15 + 135) >> 8;
  const blue = (((color >> 16) & 255) * 15 + 135) >> 8;
  const mixed = x ^ y;
  const rank = ((mixed & 1) << 3) | ((y & 1) << 2) | (mixed & 2) | ((y & 2) >> 1);
  return (blue << 12) | (green << 8) | (red << 4) | rank;
}
