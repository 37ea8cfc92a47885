// One column's pixels, from its stripes. Twin of shaders/shade.glsl, which does the same for one pixel.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { drawPlane, drawSky } from './plane.ts';
import { drawSprites } from './sprite.ts';
import { paletteEntry } from './tone.ts';
import { drawWall } from './wall.ts';

const depths = new Int32Array(L.ROW_MASK + 1);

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

function drawSurfaces(frame: Frame, { x, count, stripes }: Column, out: Int32Array): void {
  let top = 0;
  let bottom = frame.height;
  for (let at = 0; at < count * L.STRIPE_WORDS; at += L.STRIPE_WORDS) {
    const kind = (stripes[at] >> L.KIND_SHIFT) & 7;
    if (kind >= L.HIT_LAYER) continue;
    const from = stripes[at + 2] & L.ROW_MASK;
    const to = (stripes[at + 2] >> L.ROW_BITS) & L.ROW_MASK;
    if (stripes[at] & L.UNDER_SKY) drawSky(frame, x, top, from, out);
    else if (top < from) drawPlane(frame, stripes, at, 1, x, top, from, out);
    if (to < bottom) drawPlane(frame, stripes, at, 0, x, to, bottom, out);
    top = stripes[at] & L.ROW_MASK;
    bottom = (stripes[at] >> L.ROW_BITS) & L.ROW_MASK;
    if (from < top) drawWall(frame, stripes, at, 1, x, from, top, out, null);
    if (kind === L.HIT_MISS) drawSky(frame, x, bottom, to, out);
    else if (bottom < to) drawWall(frame, stripes, at, 0, x, bottom, to, out, null);
  }
}

/** Fills `out` with a colour for each row. Their top bytes are undefined. */
export function shadeColumn(frame: Frame, column: Column, out: Int32Array): void {
  const { x, stripes } = column;
  drawSurfaces(frame, column, out);

  let link = stripes[(column.count - 1) * L.STRIPE_WORDS + 2] >>> L.LINK_SHIFT;
  if (link > 0 || column.spriteCount > 0) depths.fill(L.FAR, 0, frame.height);
  drawSprites(frame, column.sprites, column.spriteCount, column.hits, x, out, depths);
  // Back to front: each layer links to the one before it.
  while (link > 0) {
    const at = (link - 1) * L.STRIPE_WORDS;
    const rows = stripes[at + 2];
    drawWall(frame, stripes, at, 0, x, rows & L.ROW_MASK, (rows >> L.ROW_BITS) & L.ROW_MASK, out, depths);
    link = rows >>> L.LINK_SHIFT;
  }

  if (frame.features & L.HAS_PALETTE) {
    for (let y = 0; y < frame.height; y++)
      out[y] = frame.texels.data[frame.paletteAddress + paletteEntry(out[y], x, y)];
  }
}
