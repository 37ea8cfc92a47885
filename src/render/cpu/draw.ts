// The CPU renderer: cast, stripe and shade, column by column.
import type { Frame } from '../frame.ts';
import { BATCH, copyOut, PITCH } from './batch.ts';
import { castColumn } from './cast.ts';
import { loadRows } from './plane.ts';
import { Column, shadeColumn } from './shade.ts';
import { gatherSprites } from './sprite.ts';
import { alongFace, makeStripe } from './stripe.ts';

/** Fills in a column's hits and stripes. */
export type ColumnSource = (frame: Frame, column: Column) => void;

const column = new Column();

export function castStripes(frame: Frame, into: Column): void {
  into.count = castColumn(frame, into.x, into.hits);
  for (let at = 0; at < into.count * 4; at += 4) {
    makeStripe(frame, into.x, into.hits, at, alongFace(frame, into.x, into.hits, at), into.stripes);
  }
}

/** `pixels` is RGBA, a word a pixel, row by row. */
export function drawFrame(frame: Frame, pixels: Int32Array, source: ColumnSource = castStripes): void {
  if (column.sprites.length < frame.spriteCount) column.sprites = new Int32Array(frame.spriteCount * 2);
  loadRows(frame);
  for (let left = 0; left < frame.width; left += BATCH) {
    const count = Math.min(BATCH, frame.width - left);
    column.spriteCount = gatherSprites(frame, left, left + count, column.sprites);
    for (let i = 0; i < count; i++) {
      column.x = left + i;
      source(frame, column);
      shadeColumn(frame, column, i * PITCH);
    }
    copyOut(pixels, frame.width, frame.height, left, count);
  }
}
