// Reads the light map. Twin of shaders/light.glsl.
import type { Frame } from '../frame.ts';
import { LIGHT_MASK, LIGHT_SPREAD, LIGHT_WALL, SAMPLE_BITS } from '../layout.ts';
import { clamp } from './fixed.ts';

const SAMPLE_SHIFT = 16 - SAMPLE_BITS;

/** A place on the light map's axis, with 8 fraction bits. */
function sampleOf(offset: number, samples: number): number {
  return clamp(offset >> (SAMPLE_SHIFT - 8), 0, ((samples - 1) << 8) - 1);
}

function blend(a: number, b: number, c: number, d: number, fx: number, fy: number): number {
  const north = (a << 8) + Math.imul(b - a, fx);
  const south = (c << 8) + Math.imul(d - c, fx);
  return ((north << 8) + Math.imul(south - north, fy)) >> 16;
}

/** One of the light map's three lights, blended between the four samples round a point. */
export function lightAt(frame: Frame, x: number, y: number, word: number): number {
  const sx = sampleOf((x - frame.lightX) | 0, frame.lightWidth);
  const sy = sampleOf((y - frame.lightY) | 0, frame.lightHeight);
  const map = frame.lightMap.data;
  const north = (Math.imul(sy >> 8, frame.lightWidth) + (sx >> 8)) * 4 + word;
  const south = north + frame.lightWidth * 4;
  const a = map[north];
  const b = map[north + 4];
  const c = map[south];
  const d = map[south + 4];
  const fx = sx & 255;
  const fy = sy & 255;
  const m = LIGHT_MASK;
  return (
    blend(a & m, b & m, c & m, d & m, fx, fy) |
    (blend((a >> 10) & m, (b >> 10) & m, (c >> 10) & m, (d >> 10) & m, fx, fy) << 10) |
    (blend(a >> 20, b >> 20, c >> 20, d >> 20, fx, fy) << 20)
  );
}

/** `amount` is 0 to 256. */
export function dim(light: number, amount: number): number {
  const red = ((light & LIGHT_MASK) * amount) >> 8;
  const green = (((light >> 10) & LIGHT_MASK) * amount) >> 8;
  return red | (green << 10) | ((((light >> 20) * amount) >> 8) << 20);
}

/** The light on something upright. */
export class UprightLight {
  point = 0;
  even = 0;
  /** Where the point lights are, 16.16. */
  z = 0;
  /** Eighths of a cell above and below that, to where they have faded out. At least 1. */
  reach = 1;
}

export function uprightLightAt(frame: Frame, x: number, y: number, into: UprightLight): void {
  const sx = sampleOf((x - frame.lightX) | 0, frame.lightWidth);
  const sy = sampleOf((y - frame.lightY) | 0, frame.lightHeight);
  const map = frame.lightMap.data;
  let total = 0;
  let z = 0;
  let reach = 0;
  let share = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = (((sy >> 8) + (corner >> 1)) * frame.lightWidth + (sx >> 8) + (corner & 1)) * 4;
    const near = (corner & 1 ? sx & 255 : 256 - (sx & 255)) * (corner >> 1 ? sy & 255 : 256 - (sy & 255));
    const point = map[at + LIGHT_WALL];
    const spread = map[at + LIGHT_SPREAD];
    // A dark sample has no light to give the height of.
    const brightness = Math.min(((point & LIGHT_MASK) + ((point >> 10) & LIGHT_MASK) + (point >> 20)) >> 2, 255);
    const weight = (near * brightness) >> 8;
    total += weight;
    z += weight * (spread & 0x3fff);
    reach += weight * ((spread >> 14) & 255);
    share += near * (spread >> 22);
  }
  total = Math.max(total, 1);
  into.point = lightAt(frame, x, y, LIGHT_WALL);
  into.even = dim(frame.ambient, (share >> 16) + (share >> 23));
  into.z = (((z / total) | 0) - 32 * 256) << 8;
  into.reach = Math.max((reach / total) | 0, 1);
}

/** How much of the point light is left at a `fade`, 0 to 256. */
export function falloff(fade: number): number {
  const t = clamp(fade >> 10, -1024, 1024);
  const left = 1024 - (Math.imul(t, t) >> 10);
  return Math.imul(Math.imul(left, left), left) >> 22;
}
