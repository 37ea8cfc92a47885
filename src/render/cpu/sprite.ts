// The pixels of sprites, nearest first. Twin of shaders/sprite.glsl.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths } from './batch.ts';
import { clamp } from './fixed.ts';
import { setKnot, tone } from './tone.ts';

const UNTONED = -1;

/** The address of a sprite's texture column at screen column `x`. `at` is the sprite's first word. */
export function spriteColumn(sprites: Int32Array, at: number, x: number): number {
  const u = sprites[at + 4] + Math.imul(x - (sprites[at] & L.ROW_MASK), sprites[at + 5] & L.STEP_MASK);
  return sprites[at + 3] + Math.imul(u >> 16, sprites[at + 5] >>> 20);
}

/** Lists the first words of the sprites that touch columns `from` up to `to`, and returns how many. */
export function gatherSprites(frame: Frame, from: number, to: number, list: Int32Array): number {
  const sprites = frame.sprites.data;
  let count = 0;
  for (let at = 0; at < frame.spriteCount * L.SPRITE_TEXELS * 4; at += L.SPRITE_TEXELS * 4) {
    if ((sprites[at] & L.ROW_MASK) < to && sprites[at] >> L.ROW_BITS > from) list[count++] = at;
  }
  return count;
}

/** Puts a sprite's texels in those of rows `from` up to `to` that no nearer sprite has, and sets their `depths`. */
function fetchSprite(frame: Frame, at: number, x: number, from: number, to: number, line: number, depth: number): void {
  const sprites = frame.sprites.data;
  const texels = frame.texels.data;
  const address = spriteColumn(sprites, at, x);
  const vStep = sprites[at + 7];
  const rowsPerTexel = (L.ONE / (vStep + 1)) | 0;
  const vStart = (sprites[at + 6] - Math.imul(sprites[at + 1] & L.ROW_MASK, vStep)) | 0;
  for (let y = from; y < to; y++) {
    const v = (vStart + Math.imul(y, vStep)) | 0;
    const texel = texels[(address + (v >> 16)) | 0];
    if (!(texel & L.OPAQUE_BIT)) {
      y += Math.imul(~v & 0xffff, rowsPerTexel) >>> 16;
    } else if (depths[y] === L.FAR) {
      depths[y] = depth;
      batch[(line + y) | 0] = texel;
    }
  }
}

/** Tones the rows that `fetchSprite` marked `UNTONED`. */
function toneSprite(frame: Frame, at: number, x: number, from: number, to: number, line: number): void {
  const sprites = frame.sprites.data;
  for (let y = from; y < to; y++) {
    const first = y;
    while (y < to && depths[y] === UNTONED) depths[y++] = sprites[at + 2];
    if (y === first) continue;
    for (let knot = first & ~3; knot < y + 4; knot += 4) setKnot(knot, sprites[at + 8], sprites[at + 9]);
    tone(frame, x, first, y, line);
  }
}

/** Draws the listed sprites into a column. `depths` starts as FAR and gets the distance of each pixel drawn. */
export function drawSprites(
  frame: Frame,
  list: Int32Array,
  count: number,
  hits: Int32Array,
  x: number,
  line: number,
): void {
  const sprites = frame.sprites.data;
  let hit = 0;
  let top = 0;
  let bottom = frame.height;
  // A run of rows that nearer sprites have filled, where distant ones crowd.
  let fullFrom = clamp((frame.horizon >> 8) + 1, 0, bottom);
  let fullTo = fullFrom;
  for (let i = 0; i < count && top < bottom; i++) {
    const at = list[i];
    // A sprite shows only in the rows that the hits before it left open.
    for (; top < bottom && hits[hit + 1] <= sprites[at + 2]; hit += 4) {
      top = hits[hit] & L.ROW_MASK;
      bottom = (hits[hit] >> L.ROW_BITS) & L.ROW_MASK;
    }
    if (x < (sprites[at] & L.ROW_MASK) || x >= sprites[at] >> L.ROW_BITS) continue;
    const from = Math.max(sprites[at + 1] & L.ROW_MASK, top);
    const to = Math.min(sprites[at + 1] >> L.ROW_BITS, bottom);
    if (from >= to) continue;
    const depth = frame.features & (L.HAS_LIGHT | L.HAS_FOG) ? UNTONED : sprites[at + 2];
    if (from < fullFrom) fetchSprite(frame, at, x, from, Math.min(to, fullFrom), line, depth);
    if (to > fullTo) fetchSprite(frame, at, x, Math.max(from, fullTo), to, line, depth);
    if (depth === UNTONED) toneSprite(frame, at, x, from, to, line);
    while (fullFrom > 0 && depths[fullFrom - 1] !== L.FAR) fullFrom--;
    while (fullTo < frame.height && depths[fullTo] !== L.FAR) fullTo++;
  }
}
