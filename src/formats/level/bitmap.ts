// What every reader does to an image after decoding it.
import type { Bitmap } from '../../world/level.ts';
import { LIMITS } from '../../world/limits.ts';

export function cropBitmap(source: Bitmap, left: number, top: number, width: number, height: number): Bitmap {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const from = ((top + y) * source.width + left) * 4;
    data.set(source.data.subarray(from, from + width * 4), y * width * 4);
  }
  return { width, height, data };
}

/** The bitmap itself if it is small enough for a texture, else a copy that is scaled down, keeping its shape. */
export function fitBitmap(source: Bitmap): Bitmap {
  const scale = LIMITS.textureSide / Math.max(source.width, source.height);
  if (scale >= 1) return source;
  const width = Math.max(1, Math.round(source.width * scale));
  const height = Math.max(1, Math.round(source.height * scale));
  const data = new Uint8Array(width * height * 4);
  const edgesX = edges(source.width, width);
  const edgesY = edges(source.height, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      average(source, edgesX[x], edgesX[x + 1], edgesY[y], edgesY[y + 1], data, (y * width + x) * 4);
    }
  }
  return { width, height, data };
}

function edges(length: number, parts: number): number[] {
  return Array.from({ length: parts + 1 }, (_, i) => Math.floor((i * length) / parts));
}

/** Colours are weighted by alpha, so that those of hidden texels leave no fringe. */
function average(source: Bitmap, x0: number, x1: number, y0: number, y1: number, out: Uint8Array, at: number): void {
  const { data, width } = source;
  let red = 0;
  let green = 0;
  let blue = 0;
  let alpha = 0;
  for (let y = y0; y < y1; y++) {
    for (let i = (y * width + x0) * 4; i < (y * width + x1) * 4; i += 4) {
      const weight = data[i + 3];
      red += data[i] * weight;
      green += data[i + 1] * weight;
      blue += data[i + 2] * weight;
      alpha += weight;
    }
  }
  if (alpha === 0) return;
  out[at] = Math.round(red / alpha);
  out[at + 1] = Math.round(green / alpha);
  out[at + 2] = Math.round(blue / alpha);
  out[at + 3] = Math.round(alpha / ((x1 - x0) * (y1 - y0)));
}
