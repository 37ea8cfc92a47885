// From a texel to a pixel: light, glow, fog and dither. Twin of shaders/tone.glsl.
import type { Frame } from '../frame.ts';
import { FULL_FOG, LIGHT_MASK } from '../layout.ts';
import { batch } from './batch.ts';
import { clamp } from './fixed.ts';

export const ALPHA = 31 << 24;
/** What `ditherAt` goes up by from one row to the next. */
export const DITHER_STEP = 37345 << 4;
export const DITHER_MASK = 255 << 12;

/** 0 to FULL_FOG. It eases into the full amount, so that its end draws no line. */
export function fogAt(frame: Frame, distance: number): number {
  const inside = clamp((distance - frame.fogStart) | 0, 0, frame.fogRange) >> frame.fogShift;
  const t = Math.min(Math.imul(inside, frame.fogScale) >> 15, FULL_FOG);
  return Math.imul(t, 2 * FULL_FOG - t) >> 12;
}

/** Once masked, a fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands. */
export function ditherAt(x: number, y: number): number {
  return (Math.imul(x, 49471 << 4) + Math.imul(y, DITHER_STEP)) & 0xfffff;
}

/** Brings a channel of light towards 256 by a glow of 0 to 7. */
function glowing(light: number, glow: number): number {
  return light + (Math.imul(256 - light, glow + (glow >> 2)) >> 3);
}

/** The pixel for a texel whose channels are multiplied by `red`… and then have `hazeRed`… added, all 12.20. */
export function mix(
  texel: number,
  red: number,
  green: number,
  blue: number,
  hazeRed: number,
  hazeGreen: number,
  hazeBlue: number,
): number {
  const r = (Math.imul(texel & 255, red) + hazeRed) >> 20;
  const g = (Math.imul((texel >> 8) & 255, green) + hazeGreen) >> 20;
  const b = (Math.imul((texel >> 16) & 255, blue) + hazeBlue) >> 20;
  return (r | g | b) <= 255
    ? r | (g << 8) | (b << 16)
    : Math.min(r, 255) | (Math.min(g, 255) << 8) | (Math.min(b, 255) << 16);
}

/** Tones the texel at `batch[at]`, for a level with light or fog. The loops for walls and planes hoist parts of this. */
export function tone(at: number, light: number, haze: number, fog: number, dither: number): void {
  const texel = batch[at];
  const glow = texel >>> 29;
  const clear = FULL_FOG - fog;
  batch[at] =
    (texel & ALPHA) |
    mix(
      texel,
      Math.imul(glowing(light & LIGHT_MASK, glow), clear),
      Math.imul(glowing((light >> 10) & LIGHT_MASK, glow), clear),
      Math.imul(glowing(light >> 20, glow), clear),
      (Math.imul((haze << 8) & 0xff00, fog) + dither) | 0,
      (Math.imul(haze & 0xff00, fog) + dither) | 0,
      (Math.imul((haze >> 8) & 0xff00, fog) + dither) | 0,
    );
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
