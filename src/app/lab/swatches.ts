// Small pictures and average colours of surfaces, for the map and the palette.
import { builtinTexture } from '../../art/textures.ts';
import type { Bitmap, Level, Surface } from '../../index.ts';

export type Rgb = [number, number, number];

export interface Swatch {
  /** Absent for a plain colour. */
  picture?: HTMLCanvasElement;
  color: Rgb;
  /** Whether much of it is see-through, as in a sprite. */
  cutOut: boolean;
}

const MAX_SIDE = 64;
const swatches = new WeakMap<Bitmap, Swatch>();

export function swatchOf(level: Level, surface: Surface): Swatch {
  if (surface.startsWith('#')) {
    const color = [1, 3, 5].map((at) => Number.parseInt(surface.slice(at, at + 2), 16)) as Rgb;
    return { color, cutOut: false };
  }
  const frame = (level.textures.get(surface) ?? builtinTexture(surface))?.frames[0];
  if (!frame) return { color: [128, 128, 128], cutOut: false };
  const swatch = swatches.get(frame) ?? sample(frame);
  swatches.set(frame, swatch);
  return swatch;
}

export function imageOf({ width, height, data }: Bitmap): ImageData {
  return new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length), width, height);
}

function sample(frame: Bitmap): Swatch {
  const [width, height] = [Math.min(MAX_SIDE, frame.width), Math.min(MAX_SIDE, frame.height)];
  const image = new ImageData(width, height);
  const sum = [0, 0, 0];
  let opaque = 0;
  for (let index = 0; index < width * height; index++) {
    const x = Math.floor(((index % width) * frame.width) / width);
    const y = Math.floor((Math.floor(index / width) * frame.height) / height);
    const texel = frame.data.subarray((y * frame.width + x) * 4, (y * frame.width + x + 1) * 4);
    image.data.set(texel, index * 4);
    if (texel[3] === 0) continue;
    opaque++;
    for (let channel = 0; channel < 3; channel++) sum[channel] += texel[channel];
  }
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  picture.getContext('2d')?.putImageData(image, 0, 0);
  const color = sum.map((total) => Math.round(total / Math.max(1, opaque))) as Rgb;
  return { picture, color, cutOut: opaque < width * height * 0.9 };
}
