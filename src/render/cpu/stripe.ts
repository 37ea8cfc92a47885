// Works out, once for a hit, all that its pixels share: texture column, mip level and light.
// Twin of shaders/stripe.glsl.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { clamp, divide, lodOf, mul16, mul24 } from './fixed.ts';
import { dim, UprightLight, uprightLightAt } from './light.ts';
import { rayXOf, rayYOf, scaleAt, withinCell } from './project.ts';
import { mipColumn, mipHeight, mipOf } from './texture.ts';

const light = new UprightLight();

/** Where a hit is along its face, west to east or north to south: the tutorial's `wallX`, 0 up to ONE. */
export function alongFace(frame: Frame, column: number, hits: Int32Array, at: number): number {
  const cell = hits[at + 3];
  return (hits[at] >> L.FACE_SHIFT) & 1
    ? withinCell(frame.posY, rayYOf(frame, column), hits[at + 1], (cell >> L.MAP_BITS) & L.MAP_MASK)
    : withinCell(frame.posX, rayXOf(frame, column), hits[at + 1], cell & L.MAP_MASK);
}

/** Moves `along` with the slab that it is on. */
function alongSlab(slots: Int32Array, shape: number, face: number, along: number): number {
  const flags = slots[shape];
  const slab = shape + L.SLOT_SLAB * 4;
  if (flags & L.SLAB_IS_BLOCK) {
    const onSide = (face & 1) !== ((flags >> L.RUN_SHIFT) & 3);
    return onSide ? (along - (slots[slab] > 0 ? slots[slab] : slots[slab + 1])) & 0xffff : along;
  }
  const edge = along < slots[slab + 2] ? slots[slab + 2] : slots[slab + 3];
  return (along - edge + slots[shape + L.SLOT_SLAB_HEIGHTS * 4 + 2]) & 0xffff;
}

/** `acrossLod` and `downLod` are the share of the texture that a pixel covers each way. */
function wallMip(size: number, acrossLod: number, downLod: number): number {
  const across = acrossLod + lodOf(size & L.SIZE_MASK);
  return mipOf(size, Math.max(across, downLod + lodOf((size >> 12) & L.SIZE_MASK)) + 8);
}

export function packPlane(rise: number): number {
  const size = Math.min(Math.abs(rise), (1 << L.LOD_SHIFT) - 1);
  return size | (lodOf(size) << L.LOD_SHIFT);
}

/** Writes the stripe of the hit at word `at` of `hits`. `along` is its `alongFace`. */
export function makeStripe(
  frame: Frame,
  column: number,
  hits: Int32Array,
  at: number,
  along: number,
  out: Int32Array,
): void {
  const to = (at >> 2) * L.STRIPE_WORDS;
  const slots = frame.slots.data;
  const kind = (hits[at] >> L.KIND_SHIFT) & 7;
  const face = (hits[at] >> L.FACE_SHIFT) & 3;
  const distance = hits[at + 1];
  const from = hits[at + 2] & L.ROW_MASK;
  const overRoof = (hits[at + 3] >> L.ROOF_SHIFT) & 1;
  const rayX = rayXOf(frame, column);
  const rayY = rayYOf(frame, column);
  const onSlab = kind === L.HIT_SLAB || kind === L.HIT_LAYER;
  let normalX = face === L.EAST ? 1 : face === L.WEST ? -1 : 0;
  const normalY = face === L.SOUTH ? 1 : face === L.NORTH ? -1 : 0;

  const cell = ((hits[at + 3] >> L.MAP_BITS) & L.MAP_MASK) * frame.mapWidth + (hits[at + 3] & L.MAP_MASK);
  const before = onSlab || kind === L.HIT_MISS ? cell : cell + normalY * frame.mapWidth + normalX;
  const far = frame.cells.data[cell] * L.SLOT_TEXELS * 4;
  const near = frame.cells.data[before] * L.SLOT_TEXELS * 4;
  const floor = slots[overRoof ? near + 3 : near + 1];
  const ceiling = overRoof ? L.SKY : slots[near + 2];
  out[to] = (hits[at] & (L.UNDER_SKY - 1)) | (ceiling === L.SKY ? L.UNDER_SKY : 0) | (overRoof ? L.ON_ROOF : 0);
  out[to + 1] = distance;
  out[to + 2] = hits[at + 2];
  out[to + L.STRIPE_PLANES] = packPlane(floor - frame.posZ);
  out[to + L.STRIPE_PLANES + 1] = packPlane(ceiling - frame.posZ);
  if (kind === L.HIT_MISS) return;

  // Which texture, and the heights that it spans. A wall's repeats every cell.
  const flags = slots[far];
  let lower = far + (L.SLOT_FACES + face) * 4;
  let upper = lower + 2;
  let crown = 0;
  let span = 0;
  if (kind === L.HIT_DECAL) {
    lower = upper = far + (L.SLOT_DECALS + face) * 4;
    span = slots[lower + 3];
    crown = floor + slots[lower + 2] + span;
  } else if (onSlab && !(flags & L.SLAB_IS_BLOCK)) {
    lower = upper = far + L.SLOT_SLAB_SKIN * 4;
    crown = slots[far + L.SLOT_SLAB_HEIGHTS * 4 + 1];
    span = crown - slots[far + L.SLOT_SLAB_HEIGHTS * 4];
  } else if (kind === L.HIT_WALL && slots[near] & L.HAS_JAMB && (face & 1) !== ((slots[near] >> L.RUN_SHIFT) & 3)) {
    lower = upper = near + L.SLOT_SLAB_SKIN * 4 + 2;
  }
  const slid = onSlab ? alongSlab(slots, far, face, along) : along;
  // A wall reads left to right from every side. A door or thin wall has one picture, seen mirrored from behind.
  const u = face < L.SOUTH && !(onSlab && !(flags & L.SLAB_IS_BLOCK)) ? L.ONE - 1 - slid : slid;
  const run = onSlab ? (flags >> L.RUN_SHIFT) & 3 : 0;
  if (run >= L.RUN_NW_SE) normalX = run === L.RUN_NW_SE ? -normalY : normalY;

  // The height at the first row, exactly, so that no texel wraps round from the other edge.
  const scale = scaleAt(frame, distance);
  const below = (from << 8) + 128 - frame.horizon;
  const drop = divide(Math.abs(below), scale, 16);
  const z = below < 0 ? frame.posZ + drop : frame.posZ - drop;
  const zStep = divide(16, scale, 30);
  const v = span > 0 ? divide(clamp(crown - z, 0, span - 1), span, L.V_BITS) : -z << (L.V_BITS - 16);
  const vStep = span > 0 ? divide(zStep, span, 16) : zStep;

  const pixelLod = 8 * 16 - lodOf(scale);
  const slant = Math.max(L.RAY_BITS * 16 - 8 - lodOf(Math.abs(normalX * rayX + normalY * rayY)), 0);
  const downLod = span > 0 ? pixelLod + 16 * 16 - lodOf(span) : pixelLod;
  const lowerMip = wallMip(slots[lower + 1], pixelLod + slant, downLod);
  const upperMip = wallMip(slots[upper + 1], pixelLod + slant, downLod);
  const brightness = normalX === 0 ? 256 : normalY === 0 ? frame.sideShade : (256 + frame.sideShade) >> 1;
  out[to + L.STRIPE_WALL] = mipColumn(slots[lower], slots[lower + 1], lowerMip, u);
  out[to + L.STRIPE_WALL + 1] = mipHeight(slots[lower + 1], lowerMip) | (brightness << 12);
  out[to + L.STRIPE_WALL + 2] = v - Math.imul(from, vStep);
  out[to + L.STRIPE_WALL + 3] = vStep;
  out[to + L.STRIPE_UPPER] = mipColumn(slots[upper], slots[upper + 1], upperMip, u);
  out[to + L.STRIPE_UPPER + 1] = mipHeight(slots[upper + 1], upperMip) | (brightness << 12);

  if (!(frame.features & L.HAS_LIGHT)) return;
  // A sample in front of the face, so that no light comes from behind it.
  const x = (frame.posX + mul24(distance, rayX) + normalX * (L.ONE >> L.SAMPLE_BITS)) | 0;
  const y = (frame.posY + mul24(distance, rayY) + normalY * (L.ONE >> L.SAMPLE_BITS)) | 0;
  uprightLightAt(frame, x, y, light);
  const perReach = ((1 << (L.FADE_BITS + 3)) / light.reach) | 0;
  const fadeStep = mul16(zStep >> (L.V_BITS - 16), perReach);
  out[to + L.STRIPE_LIGHT + 2] = mul16(light.z - z, perReach) - Math.imul(from, fadeStep);
  out[to + L.STRIPE_LIGHT] = dim(light.point, brightness);
  out[to + L.STRIPE_LIGHT + 1] = dim(light.even, brightness);
  out[to + L.STRIPE_LIGHT + 3] = fadeStep;
}
