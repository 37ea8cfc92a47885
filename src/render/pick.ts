import type { Face, Sprite } from '../world/level.ts';
import type { World } from '../world/world.ts';
import { castStripes } from './cpu/draw.ts';
import { clamp } from './cpu/fixed.ts';
import { planeDistance } from './cpu/plane.ts';
import { rayXOf, rayYOf } from './cpu/project.ts';
import { Column } from './cpu/shade.ts';
import { spriteColumn } from './cpu/sprite.ts';
import { wallAddress } from './cpu/wall.ts';
import type { Frame } from './frame.ts';
import * as L from './layout.ts';
import { fromHorizon } from './prepare/rows.ts';
import { FACES } from './prepare/surfaces.ts';
import { prepare, spriteInFrame } from './prepare.ts';
import type { View } from './view.ts';

/** What a pixel shows. */
export interface Picked {
  /** `wall` is any upright face, a step's too. `none` is the background of a level with no sky. */
  kind: 'wall' | 'floor' | 'ceiling' | 'sky' | 'door' | 'panel' | 'sprite' | 'none';
  cell: { x: number; y: number } | null;
  sprite: Sprite | null;
  /** Of a wall, door or panel. */
  face: Face | null;
  /** From the camera plane. Infinity for `sky` and `none`. */
  distance: number;
  point: { x: number; y: number; z: number } | null;
}

function within(pair: number, value: number): boolean {
  return value >= (pair & L.ROW_MASK) && value < ((pair >> L.ROW_BITS) & L.ROW_MASK);
}

/** `fixed` is the distance in 16.16. */
function pickedAt(frame: Frame, kind: Picked['kind'], x: number, y: number, fixed: number): Picked {
  const distance = fixed / L.ONE;
  const point = {
    x: frame.posX / L.ONE + (distance * rayXOf(frame, x)) / (1 << L.RAY_BITS),
    y: frame.posY / L.ONE + (distance * rayYOf(frame, x)) / (1 << L.RAY_BITS),
    z: frame.posZ / L.ONE + ((frame.horizon / 256 - y - 0.5) * fixed) / frame.wallScale,
  };
  const cell = {
    x: clamp(Math.floor(point.x), 0, frame.mapWidth - 1),
    y: clamp(Math.floor(point.y), 0, frame.mapHeight - 1),
  };
  return { kind, cell, sprite: null, face: null, distance, point };
}

function pickUpright(frame: Frame, { x, hits }: Column, index: number, y: number): Picked {
  const kind = (hits[index * 4] >> L.KIND_SHIFT) & 7;
  const cell = { x: hits[index * 4 + 3] & L.MAP_MASK, y: (hits[index * 4 + 3] >> L.MAP_BITS) & L.MAP_MASK };
  const flags = frame.slots.data[frame.cells.data[cell.y * frame.mapWidth + cell.x] * L.SLOT_TEXELS * 4];
  const thin = (kind === L.HIT_SLAB || kind === L.HIT_LAYER) && !(flags & L.SLAB_IS_BLOCK);
  const name = thin ? (flags & L.SLAB_IS_DOOR ? 'door' : 'panel') : 'wall';
  return {
    ...pickedAt(frame, name, x, y, hits[index * 4 + 1]),
    cell,
    face: FACES[(hits[index * 4] >> L.FACE_SHIFT) & 3],
  };
}

/** What closes row `y`, given that it is hit `index`; null for the background. */
function pickSurface(frame: Frame, column: Column, index: number, y: number): Picked | null {
  const stripe = column.stripes.subarray(index * L.STRIPE_WORDS);
  if (within(stripe[2], y))
    return ((stripe[0] >> L.KIND_SHIFT) & 7) === L.HIT_MISS ? null : pickUpright(frame, column, index, y);
  const above = y < (stripe[2] & L.ROW_MASK);
  if (above && stripe[0] & L.UNDER_SKY) return null;
  const scale = Math.round(frame.wallScale / fromHorizon(frame, y));
  const rise = stripe[L.STRIPE_PLANES + (above ? 1 : 0)] & ((1 << L.LOD_SHIFT) - 1);
  return pickedAt(frame, above ? 'ceiling' : 'floor', column.x, y, planeDistance(rise, scale, stripe[1]));
}

function pickSprite(world: World, frame: Frame, x: number, y: number, limit: number): Picked | null {
  const sprites = frame.sprites.data;
  for (let index = 0; index < frame.spriteCount; index++) {
    const at = index * L.SPRITE_TEXELS * 4;
    if (sprites[at + 2] >= limit || !within(sprites[at], x) || !within(sprites[at + 1], y)) continue;
    const v = sprites[at + 6] + (y - (sprites[at + 1] & L.ROW_MASK)) * sprites[at + 7];
    if (frame.texels.data[spriteColumn(sprites, at, x) + (v >> 16)] & L.OPAQUE_BIT) {
      return { ...pickedAt(frame, 'sprite', x, y, sprites[at + 2]), sprite: spriteInFrame(world, index) };
    }
  }
  return null;
}

/** What is under a pixel of the frame that `render` draws. It looks through clear texels, but not through tinted ones. */
export function pick(world: World, view: View, x: number, y: number): Picked {
  const frame = prepare(world, view);
  if (!(x >= 0 && y >= 0 && x < frame.width && y < frame.height)) {
    throw new RangeError(`Pixel ${x}, ${y} is outside the ${frame.width}x${frame.height} frame`);
  }
  const row = Math.floor(y);
  const column = new Column();
  column.x = Math.floor(x);
  castStripes(frame, column);
  let last = 0;
  while (within(column.hits[last * 4], row)) last++;

  const sprite = pickSprite(world, frame, column.x, row, column.hits[last * 4 + 1]);
  for (let index = 0; index < last; index++) {
    const isLayer = ((column.hits[index * 4] >> L.KIND_SHIFT) & 7) >= L.HIT_LAYER;
    if (!isLayer || !within(column.hits[index * 4 + 2], row)) continue;
    if (sprite && sprite.distance * L.ONE < column.hits[index * 4 + 1]) break;
    const texel = frame.texels.data[wallAddress(column.stripes, index * L.STRIPE_WORDS, L.STRIPE_WALL, row)];
    if (texel & (31 << 24)) return pickUpright(frame, column, index, row);
  }
  const kind = world.level.sky === undefined ? 'none' : 'sky';
  return (
    sprite ??
    pickSurface(frame, column, last, row) ?? {
      kind,
      cell: null,
      sprite: null,
      face: null,
      distance: Infinity,
      point: null,
    }
  );
}
