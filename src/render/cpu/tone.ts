// From a texel to a pixel: light, glow, fog and dither. Twin of shaders/tone.glsl.
// A colour is `red | green << 8 | blue << 16`.
import type { Frame } from '../frame.ts';
import { FULL_FOG, LIGHT_MASK } from '../layout.ts';
import { clamp } from './fixed.ts';

/** 0 to FULL_FOG. It eases into the full amount, so that its end draws no line. */
export function fogAt(frame: Frame, distance: number): number {
  const inside = clamp((distance - frame.fogStart) | 0, 0, frame.fogRange) >> frame.fogShift;
  const t = Math.min(Math.imul(inside, frame.fogScale) >> 15, FULL_FOG);
  return Math.imul(t, 2 * FULL_FOG - t) >> 12;
}

/** 0 to 255, evenly spread over any few pixels. It is added below the last bit, and hides bands. */
export function ditherAt(x: number, y: number): number {
  return ((Math.imul(x, 49471) + Math.imul(y, 37345)) >> 8) & 255;
}

/** Brings a channel of light towards 256 by a texel's glow. */
function glowing(light: number, texel: number): number {
  const glow = texel >>> 29;
  return light + (Math.imul(256 - light, glow + (glow >> 2)) >> 3);
}

function channel(value: number, light: number, haze: number, fog: number, dither: number): number {
  const sum = Math.imul(Math.imul(value & 255, light), FULL_FOG - fog) + (Math.imul(haze & 255, fog) << 8);
  return Math.min((sum + (dither << 12)) >> 20, 255);
}

/** For a level with light or fog. */
export function tone(
  texel: number,
  red: number,
  green: number,
  blue: number,
  haze: number,
  fog: number,
  dither: number,
): number {
  const glows = texel >>> 29 !== 0;
  return (
    channel(texel, glows ? glowing(red, texel) : red, haze, fog, dither) |
    (channel(texel >> 8, glows ? glowing(green, texel) : green, haze >> 8, fog, dither) << 8) |
    (channel(texel >> 16, glows ? glowing(blue, texel) : blue, haze >> 16, fog, dither) << 16)
  );
}

/** As `tone`, from a packed light. */
export function toneBy(texel: number, light: number, haze: number, fog: number, dither: number): number {
  return tone(texel, light & LIGHT_MASK, (light >> 10) & LIGHT_MASK, light >> 20, haze, fog, dither);
}

/** For a level with neither. `brightness` is 0 to 256. */
export function darken(texel: number, brightness: number): number {
  return (
    ((Math.imul(texel & 0xff00ff, brightness) >> 8) & 0xff00ff) |
    ((Math.imul(texel & 0xff00, brightness) >> 8) & 0xff00)
  );
}

/** Lays a colour over another by a texel's alpha. */
export function overlay(under: number, over: number, texel: number): number {
  const alpha = ((texel >> 24) & 31) + ((texel >> 28) & 1);
  const outer = Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 32 - alpha);
  const green = Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, 32 - alpha);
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
