// One column's pixels, from its stripes. Twin of shaders/shade.glsl, which does the same for a band of 16 rows.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths } from './batch.ts';
import { drawPlane, drawSky } from './plane.ts';
import { drawSprites } from './sprite.ts';
import { paletteEntry } from './tone.ts';
import { drawLayer, drawWall } from './wall.ts';

/** A column between the stages. */
export class Column {
  x = 0;
  count = 0;
  readonly hits = new Int32Array(L.MAX_HITS * 4);
  readonly stripes = new Int32Array(L.MAX_HITS * L.STRIPE_WORDS);
  /** The sprites that may touch it, from `gatherSprites`. */
  sprites = new Int32Array(0);
  spriteCount = 0;
}

function drawSurfaces(frame: Frame, { x, count, stripes }: Column, line: number): void {
  let top = 0;
  let bottom = frame.height;
  let near = 0;
  for (let at = 0; at < count * L.STRIPE_WORDS; at += L.STRIPE_WORDS) {
    const kind = (stripes[at] >> L.KIND_SHIFT) & 7;
    if (kind >= L.HIT_LAYER) continue;
    const from = stripes[at + 2] & L.ROW_MASK;
    const to = (stripes[at + 2] >> L.ROW_BITS) & L.ROW_MASK;
    stripes[at + 3] = near;
    near = stripes[at + 1];
    if (stripes[at] & L.UNDER_SKY) drawSky(frame, x, top, from, line);
    else if (top < from) drawPlane(frame, stripes, at, 1, x, top, from, line);
    if (to < bottom) drawPlane(frame, stripes, at, 0, x, to, bottom, line);
    top = stripes[at] & L.ROW_MASK;
    bottom = (stripes[at] >> L.ROW_BITS) & L.ROW_MASK;
    if (from < top) drawWall(frame, stripes, at, L.STRIPE_UPPER, x, from, top, line);
    if (kind === L.HIT_MISS) drawSky(frame, x, bottom, to, line);
    else if (bottom < to) drawWall(frame, stripes, at, L.STRIPE_WALL, x, bottom, to, line);
  }
}

/** Draws a column into the batch, from `line` on. */
export function shadeColumn(frame: Frame, column: Column, line: number): void {
  const { x, stripes } = column;
  drawSurfaces(frame, column, line);

  let link = stripes[(column.count - 1) * L.STRIPE_WORDS + 2] >>> L.LINK_SHIFT;
  if (link > 0 || column.spriteCount > 0) depths.fill(L.FAR, 0, frame.height);
  drawSprites(frame, column.sprites, column.spriteCount, column.hits, x, line);
  // Back to front: each layer links to the one before it.
  while (link > 0) {
    const at = (link - 1) * L.STRIPE_WORDS;
    drawLayer(frame, stripes, at, x, line);
    link = stripes[at + 2] >>> L.LINK_SHIFT;
  }

  if (frame.features & L.HAS_PALETTE) {
    for (let y = 0; y < frame.height; y++)
      batch[line + y] = frame.texels.data[frame.paletteAddress + paletteEntry(batch[line + y], x, y)];
  }
}
