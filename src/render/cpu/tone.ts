// From a texel to a pixel: light, glow, fog and dither. Twin of shaders/tone.glsl.
import type { Frame } from '../frame.ts';
import { ALPHA, FULL_FOG, LIGHT_MASK } from '../layout.ts';
import { batch, knotSteps, knots } from './batch.ts';
import { clamp } from './fixed.ts';

const GLOW = 7 << 29;
/** What `ditherAt` goes up by from one row to the next, and the bits of it that count. */
const DITHER_STEP = 37345 << 4;
const DITHER_MASK = 255 << 12;

/** 0 to FULL_FOG. It eases into the full amount, so that its end draws no line. */
export function fogAt(frame: Frame, distance: number): number {
  const inside = clamp(distance - frame.fogStart, 0, frame.fogRange) >> frame.fogShift;
  const t = Math.min(Math.imul(inside, frame.fogScale) >> 15, 4 * FULL_FOG);
  return Math.imul(t, 8 * FULL_FOG - t) >> 14;
}

/** Once masked, a fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands. */
function ditherAt(x: number, y: number): number {
  return (Math.imul(x, 49471 << 4) + Math.imul(y, DITHER_STEP)) & 0xfffff;
}

/**
 * Light and fog change slowly, so they are worked out only at knots, on the last of every four rows (a quad), and
 * blended between. A knot is the light that gets through the fog, then the fog. This sets the one above the quad at `y`.
 */
export function setKnot(y: number, light: number, fog: number): void {
  // Whole eighths, which glow then divides exactly.
  setWord(y, Math.imul(light & LIGHT_MASK, FULL_FOG - fog) & ~7);
  setWord(y + 1, Math.imul((light >> 10) & LIGHT_MASK, FULL_FOG - fog) & ~7);
  setWord(y + 2, Math.imul(light >> 20, FULL_FOG - fog) & ~7);
  setWord(y + 3, fog);
}

function setWord(at: number, value: number): void {
  knots[at] = value;
  knotSteps[at] = value - knots[Math.max(at - 4, 0)];
}

/** A word of the knots, blended for the row above `y`. It is 4 times theirs. */
function blendAbove(y: number, word: number): number {
  return ((knots[(y & ~3) + word] << 2) + Math.imul(knotSteps[(y & ~3) + 4 + word], y & 3)) | 0;
}

/** Brings a channel of light towards 256 by a texel's glow. */
function glowing(light: number, fog: number, texel: number): number {
  return (light + (Math.imul(((4 * FULL_FOG - fog) << 8) - light, (texel >>> 29) + (texel >>> 31)) >> 3)) | 0;
}

/** Packs three channels of 12.20, which may be past 255. */
function saturate(red: number, green: number, blue: number): number {
  if ((red | green | blue) >> 28 === 0) return (red >> 20) | ((green >> 12) & 0xff00) | ((blue >> 4) & 0xff0000);
  return Math.min(red >> 20, 255) | (Math.min(green >> 20, 255) << 8) | (Math.min(blue >> 20, 255) << 16);
}

/** Turns a column's texels into pixels, by the `knots` round them. They keep their alpha. */
export function tone(frame: Frame, x: number, from: number, to: number, line: number): void {
  const hazeRed = frame.fogRed << 8;
  const hazeGreen = frame.fogGreen << 8;
  const hazeBlue = frame.fogBlue << 8;
  let redLight = blendAbove(from, 0);
  let greenLight = blendAbove(from, 1);
  let blueLight = blendAbove(from, 2);
  let fog = blendAbove(from, 3);
  for (let y = from, dither = ditherAt(x, from); y < to; y++, dither = (dither + DITHER_STEP) | 0) {
    const knot = (y & 0xffc) + 4;
    redLight = (redLight + knotSteps[knot]) | 0;
    greenLight = (greenLight + knotSteps[knot + 1]) | 0;
    blueLight = (blueLight + knotSteps[knot + 2]) | 0;
    fog = (fog + knotSteps[knot + 3]) | 0;
    const texel = batch[(line + y) | 0];
    const glows = (texel & GLOW) !== 0;
    const noise = dither & DITHER_MASK;
    const red = Math.imul(texel & 255, glows ? glowing(redLight, fog, texel) : redLight);
    const green = Math.imul((texel >> 8) & 255, glows ? glowing(greenLight, fog, texel) : greenLight);
    const blue = Math.imul((texel >> 16) & 255, glows ? glowing(blueLight, fog, texel) : blueLight);
    batch[(line + y) | 0] =
      (texel & ALPHA) |
      saturate(
        (red + Math.imul(hazeRed, fog) + noise) | 0,
        (green + Math.imul(hazeGreen, fog) + noise) | 0,
        (blue + Math.imul(hazeBlue, fog) + noise) | 0,
      );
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
