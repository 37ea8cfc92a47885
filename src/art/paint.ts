// A small relief painter. It uses no sine or power, whose last bits differ between engines, so every browser and
// Node make the same bytes.

/** RGBA, row by row from the top. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A colour as 0xrrggbb, how much lighter (to 1) or darker (to −1) it is here, and the surface's height in texels. */
export type Texel = [color: number, tone: number, height?: number];

/** Gives nothing where the picture is clear. */
export type Brush = (x: number, y: number) => Texel | undefined;

export const SIZE = 64;

export const { abs, floor, max, min, sqrt } = Math;

export const length = (x: number, y: number): number => sqrt(x * x + y * y);

/** −0.5 to 0.5, fixed for each pair of whole numbers. */
export function hash(x: number, y: number): number {
  let bits = Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 19, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) / 2 ** 32;
}

/** Smooth noise, −0.5 to 0.5, with features of the given size. It repeats every `period` texels. */
export function noise(x: number, y: number, sizeX: number, sizeY = sizeX, period = SIZE): number {
  const [u, v] = [(x + period) / sizeX, (y + period) / sizeY];
  const corner = (i: number, j: number): number =>
    hash(((floor(u) + i) % (period / sizeX)) + sizeX * 99, (floor(v) + j) % (period / sizeY));
  const blend = (a: number, b: number, t: number): number => a + (b - a) * t * t * (3 - 2 * t);
  return blend(blend(corner(0, 0), corner(1, 0), u % 1), blend(corner(0, 1), corner(1, 1), u % 1), v % 1);
}

/** Noise at three scales. */
export function rough(x: number, y: number, size: number): number {
  return noise(x, y, size) + noise(x, y, size / 2) / 2 + noise(x, y, size / 4) / 4;
}

/** Texels from the nearest edge of a box at the origin: 0 on its border, negative outside it. */
export function inset(x: number, y: number, width: number, height: number): number {
  return min(x, y, width - 1 - x, height - 1 - y);
}

/** Lights the relief from above and a little to the left, with warm highlights and cool shadows. It tiles. */
export function paint(brush: Brush, width = SIZE, height = SIZE): Picture {
  const texels = Array.from({ length: width * height }, (_, i) => brush(i % width, floor(i / width)));
  const data = new Uint8ClampedArray(width * height * 4);
  for (const [i, texel] of texels.entries()) {
    if (!texel) continue;
    const [color, tone, here = 0] = texel;
    const rise = (dx: number, dy: number): number =>
      here - (texels[((floor(i / width) + dy + height) % height) * width + ((i + dx + width) % width)]?.[2] ?? 0);
    const slope = (rise(0, -1) - rise(0, 1)) * 0.11 + (rise(-1, 0) - rise(1, 0)) * 0.06;
    const light = max(-0.85, tone + max(-0.4, min(0.4, slope)));
    const channel = (shift: number, gain: number, tint: number): number =>
      ((color >> shift) & 255) * (1 + light * gain) + light * tint;
    data.set([channel(16, 0.85, 14), channel(8, 0.8, 14), channel(0, 0.7, 4), 255], i * 4);
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

// The palette.
export const BRICK = 0x9c4434;
export const MORTAR = 0x5a4f4a;
export const STONE = 0x83828a;
export const MOSS = 0x4f7d38;
export const BLUE = 0x2f5ca8;
export const IVORY = 0xd6d2c8;
export const GOLD = 0xcf9f38;
export const WOOD = 0x87582f;
export const STEEL = 0x707f8e;
export const IRON = 0x434852;
export const TEAL = 0x2f7a80;
