// `npm run art [NAME…]` draws the showcase's images and saves them beside its level, as indexed PNGs.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { SHOWCASE_ART } from '../../src/art/showcase/index.ts';
import type { Picture } from '../../src/art/showcase/relief.ts';

function indexedPng({ width, height, data }: Picture): Uint8Array {
  const view = new DataView(data.buffer);
  const pixels = Array.from({ length: width * height }, (_, index) => view.getUint32(index * 4));
  // A PNG lists its see-through colours first.
  const colors = [...new Set(pixels)].sort((a, b) => (a & 255) - (b & 255) || a - b);
  const indices = new Map(colors.map((color, index) => [color, index]));
  const depth = colors.length > 16 ? 8 : 4;
  const packed = new Uint8Array((pixels.length * depth) / 8);
  pixels.forEach((color, index) => {
    packed[(index * depth) >> 3] |= (indices.get(color) as number) << (8 - depth - ((index * depth) & 7));
  });
  const shifts = (colors[0] & 255) === 255 ? [24, 16, 8] : [24, 16, 8, 0];
  const palette = colors.map((color) => shifts.map((shift) => (color >>> shift) & 255));
  return encode({ width, height, data: packed, depth, channels: 1, palette }, { zlib: { level: 9, mem: 12 } });
}

const names = process.argv.slice(2).filter((name) => SHOWCASE_ART.has(name));
for (const [name, draw] of SHOWCASE_ART) {
  if (names.length > 0 && !names.includes(name)) continue;
  writeFileSync(`src/app/showcase/images/${name}.png`, indexedPng(draw()));
}
