import type { Bitmap } from '../world/level.ts';
import type { World } from '../world/world.ts';
import { type ColumnSource, drawFrame } from './cpu/draw.ts';
import type { Frame } from './frame.ts';
import { prepare } from './prepare.ts';
import type { View } from './view.ts';

/** Each bitmap's bytes as words, kept so that drawing into it again allocates nothing. */
const wordViews = new WeakMap<Bitmap['data'], Int32Array>();

export function drawBitmap(frame: Frame, into?: Bitmap, source?: ColumnSource): Bitmap {
  const { width, height } = frame;
  const fits = into?.width === width && into.height === height && into.data.length === width * height * 4;
  const bitmap =
    fits && into.data.byteOffset % 4 === 0 ? into : { width, height, data: new Uint8Array(width * height * 4) };
  let words = wordViews.get(bitmap.data);
  if (!words) {
    words = new Int32Array(bitmap.data.buffer, bitmap.data.byteOffset, width * height);
    wordViews.set(bitmap.data, words);
  }
  drawFrame(frame, words, source);
  return bitmap;
}

/** Draws what the player sees, on the CPU. It draws into `into`, such as an `ImageData`, if that has the right size. */
export function render(world: World, view: View, into?: Bitmap): Bitmap {
  return drawBitmap(prepare(world, view), into);
}
