// The pixels of sprites, nearest first. Twin of shaders/sprite.glsl.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { batch, depths } from './batch.ts';
import { DITHER_MASK, ditherAt, tone } from './tone.ts';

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
  const texels = frame.texels.data;
  const toned = (frame.features & (L.HAS_LIGHT | L.HAS_FOG)) !== 0;
  let hit = 0;
  let top = 0;
  let bottom = frame.height;
  for (let i = 0; i < count; i++) {
    const at = list[i];
    const distance = sprites[at + 2];
    // A sprite shows only in the rows that the hits before it left open.
    for (; hits[hit + 1] <= distance; hit += 4) {
      top = hits[hit] & L.ROW_MASK;
      bottom = (hits[hit] >> L.ROW_BITS) & L.ROW_MASK;
      if (top >= bottom) return;
    }
    if (x < (sprites[at] & L.ROW_MASK) || x >= sprites[at] >> L.ROW_BITS) continue;
    const first = sprites[at + 1] & L.ROW_MASK;
    const from = Math.max(first, top);
    const to = Math.min(sprites[at + 1] >> L.ROW_BITS, bottom);
    const address = spriteColumn(sprites, at, x);
    const vStep = sprites[at + 7];
    let v = (sprites[at + 6] + Math.imul(from - first, vStep)) | 0;
    for (let y = from; y < to; y++, v = (v + vStep) | 0) {
      if (depths[y] !== L.FAR) continue;
      const texel = texels[address + (v >> 16)];
      if (!(texel & L.OPAQUE_BIT)) continue;
      depths[y] = distance;
      batch[line + y] = texel;
      if (toned) tone(line + y, sprites[at + 8], frame.fogColor, sprites[at + 9], ditherAt(x, y) & DITHER_MASK);
    }
  }
}
