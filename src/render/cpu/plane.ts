// The pixels of floors, ceilings and the sky. Twin of shaders/plane.glsl.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { clamp, mul16 } from './fixed.ts';
import { lightAt } from './light.ts';
import { mipColumn, mipHeight, mipOf } from './texture.ts';
import { ditherAt, fogAt, overlay, toneBy } from './tone.ts';

const WHITE = 256 | (256 << 10) | (256 << 20);

export function drawSky(frame: Frame, x: number, from: number, to: number, out: Int32Array): void {
  const texels = frame.texels.data;
  const rows = frame.rows.data;
  const address = frame.skyColumns.data[x];
  for (let y = from; y < to; y++) out[y] = texels[address + rows[y * 4 + 3]];
}

/** A plane's distance at a row's `scale`, kept just short of the hit so that it stays in the cells before it. */
export function planeDistance(rise: number, scale: number, hitDistance: number): number {
  return Math.min(mul16(rise, scale), hitDistance - (hitDistance >> 12) - 4);
}

/** Draws rows `from` up to `to` of the plane before a stripe. `part` is 0 for the floor and 1 for the ceiling. */
export function drawPlane(
  frame: Frame,
  stripes: Int32Array,
  at: number,
  part: number,
  x: number,
  from: number,
  to: number,
  out: Int32Array,
): void {
  const { posX, posY, mapWidth, mapHeight, features, fogColor } = frame;
  const texels = frame.texels.data;
  const rows = frame.rows.data;
  const cells = frame.cells.data;
  const slots = frame.slots.data;
  const hitDistance = stripes[at + 1];
  const rayX = stripes[at + L.STRIPE_PLANES];
  const rayY = stripes[at + L.STRIPE_PLANES + 1];
  const rise = stripes[at + L.STRIPE_PLANES + 2 + part] & ((1 << L.LOD_SHIFT) - 1);
  const riseLod = stripes[at + L.STRIPE_PLANES + 2 + part] >> L.LOD_SHIFT;
  const skinWord = stripes[at] & L.ON_ROOF ? L.SLOT_ROOF * 4 : L.SLOT_PLANES * 4 + part * 2;
  let address = part ? frame.ceilingAddress : frame.floorAddress;
  let size = part ? frame.ceilingSize : frame.floorSize;
  let light = WHITE;
  let lightScale = -1;

  for (let y = from; y < to; y++) {
    const scale = rows[y * 4];
    const distance = features & L.HAS_CELL_PLANES ? planeDistance(rise, scale, hitDistance) : mul16(rise, scale);
    const worldX = (posX + mul16(distance, rayX)) | 0;
    const worldY = (posY + mul16(distance, rayY)) | 0;
    if (features & L.HAS_CELL_PLANES) {
      const cell = clamp(worldY >> 16, 0, mapHeight - 1) * mapWidth + clamp(worldX >> 16, 0, mapWidth - 1);
      const skin = cells[cell] * L.SLOT_TEXELS * 4 + skinWord;
      address = slots[skin];
      size = slots[skin + 1];
    }
    const mip = mipOf(size, rows[y * 4 + 2] + riseLod + (size >>> 24));
    const column = mipColumn(address, size, mip, worldX & 0xffff);
    const texel = texels[column + (Math.imul(worldY & 0xffff, mipHeight(size, mip)) >> 16)];
    let color = texel;
    if (features & L.HAS_LIGHT && rows[y * 4 + 1] !== lightScale) {
      lightScale = rows[y * 4 + 1];
      const lit = planeDistance(rise, lightScale, hitDistance);
      light = lightAt(frame, (posX + mul16(lit, rayX)) | 0, (posY + mul16(lit, rayY)) | 0, part);
    }
    if (features & (L.HAS_LIGHT | L.HAS_FOG))
      color = toneBy(texel, light, fogColor, fogAt(frame, distance), ditherAt(x, y));
    if ((~texel & (31 << 24)) !== 0) color = overlay(texels[frame.skyColumns.data[x] + rows[y * 4 + 3]], color, texel);
    out[y] = color;
  }
}
