import type { Bitmap } from '../../world/level.ts';

/** A copy in which the colour `0xrrggbb` is see-through. */
export function keyOut({ width, height, data: source }: Bitmap, color: number): Bitmap {
  const data = source.slice();
  for (let i = 0; i < data.length; i += 4) {
    if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === color) data.fill(0, i, i + 4);
  }
  return { width, height, data };
}

export function isOpaque({ data }: Bitmap): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] < 255) return false;
  return true;
}

/** A mirrored or turned copy. `diagonal` swaps x and y, and comes first. */
export function flip(source: Bitmap, horizontal: boolean, vertical: boolean, diagonal: boolean): Bitmap {
  if (!horizontal && !vertical && !diagonal) return source;
  const [width, height] = diagonal ? [source.height, source.width] : [source.width, source.height];
  const data = new Uint8Array(source.data.length);
  for (let y = 0, to = 0; y < height; y++) {
    const v = vertical ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const u = horizontal ? width - 1 - x : x;
      const from = 4 * (diagonal ? u * source.width + v : v * source.width + u);
      for (let channel = 0; channel < 4; channel++) data[to++] = source.data[from + channel];
    }
  }
  return { width, height, data };
}

/** `top` drawn over the opaque `ground`, which is stretched to its size. */
export function drawOver(top: Bitmap, ground: Bitmap): Bitmap {
  const { width, height } = top;
  const data = new Uint8Array(top.data.length).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor((y * ground.height) / height) * ground.width;
    for (let x = 0; x < width; x++, at += 4) {
      const under = 4 * (row + Math.floor((x * ground.width) / width));
      const cover = top.data[at + 3] / 255;
      for (let c = 0; c < 3; c++) data[at + c] = top.data[at + c] * cover + ground.data[under + c] * (1 - cover) + 0.5;
    }
  }
  return { width, height, data };
}
