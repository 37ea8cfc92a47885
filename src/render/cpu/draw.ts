// The CPU renderer: cast, stripe and shade, column by column.
import type { Frame } from '../frame.ts';
import { ROW_MASK } from '../layout.ts';
import { castColumn } from './cast.ts';
import { Column, shadeColumn } from './shade.ts';
import { gatherSprites } from './sprite.ts';
import { alongFace, makeStripe } from './stripe.ts';

/** Fills in a column's hits and stripes. */
export type ColumnSource = (frame: Frame, column: Column) => void;

/** Columns are drawn apart and copied out this many at a time, since a row of them fills a cache line. */
const BATCH = 16;
const OPAQUE = 0xff << 24;

const column = new Column();
// The odd length keeps the columns out of each other's cache sets.
const PITCH = (ROW_MASK + 1) / 2 + 16;
const batch = new Int32Array(BATCH * PITCH);
const lines = Array.from({ length: BATCH }, (_, i) => batch.subarray(i * PITCH, (i + 1) * PITCH));

export function castStripes(frame: Frame, into: Column): void {
  into.count = castColumn(frame, into.x, into.hits);
  for (let at = 0; at < into.count * 4; at += 4) {
    makeStripe(frame, into.x, into.hits, at, alongFace(frame, into.x, into.hits, at), into.stripes);
  }
}

function copyOut(pixels: Int32Array, width: number, height: number, left: number, count: number): void {
  for (let y = 0; y < height; y++) {
    const row = y * width + left;
    for (let i = 0; i < count; i++) pixels[row + i] = batch[i * PITCH + y] | OPAQUE;
  }
}

/** `pixels` is RGBA, a word a pixel, row by row. */
export function drawFrame(frame: Frame, pixels: Int32Array, source: ColumnSource = castStripes): void {
  if (column.sprites.length < frame.spriteCount) column.sprites = new Int32Array(frame.spriteCount * 2);
  for (let left = 0; left < frame.width; left += BATCH) {
    const count = Math.min(BATCH, frame.width - left);
    column.spriteCount = gatherSprites(frame, left, left + count, column.sprites);
    for (let i = 0; i < count; i++) {
      column.x = left + i;
      source(frame, column);
      shadeColumn(frame, column, lines[i]);
    }
    copyOut(pixels, frame.width, frame.height, left, count);
  }
}
