// One column's walk, front to back, into a list of hits. Twin of shaders/cast.glsl.
// Each hit narrows the rows that are still open, `top` up to `bottom`, until none are.
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { clamp } from './fixed.ts';
import { distanceTo, rowOf, scaleAt } from './project.ts';
import { meetSlab, slabFace } from './slab.ts';
import { advance, leap, startWalk, Walk } from './walk.ts';

/** Told of each cell that the ray is in, the first included, and of the one that stops it. */
export type Visitor = (mapX: number, mapY: number) => void;

const walk = new Walk();
let hits: Int32Array = new Int32Array(0);
let count = 0;
let top = 0;
let bottom = 0;
/** 1 while the ray passes over walls and roofs, out of doors. */
let overRoof = 0;
let link = 0;

function emit(kind: number, face: number, distance: number, from: number, to: number, x: number, y: number): void {
  const at = count++ * 4;
  hits[at] = top | (bottom << L.ROW_BITS) | (kind << L.KIND_SHIFT) | (face << L.FACE_SHIFT);
  hits[at + 1] = distance;
  hits[at + 2] = from | (to << L.ROW_BITS) | (link << L.LINK_SHIFT);
  hits[at + 3] = x | (y << L.MAP_BITS) | (overRoof << L.ROOF_SHIFT);
  if (kind >= L.HIT_LAYER) link = count;
}

function hitSlab(frame: Frame, slot: number): void {
  const slots = frame.slots.data;
  const shape = slot * L.SLOT_TEXELS * 4;
  const distance = meetSlab(frame, walk, slot, slots[shape]);
  if (distance < 0) return;
  const scale = scaleAt(frame, distance);
  const heights = shape + L.SLOT_SLAB_HEIGHTS * 4;
  const to = clamp(rowOf(frame, slots[heights], scale), top, bottom);
  const from = clamp(rowOf(frame, Math.min(slots[heights + 1], slots[shape + 2]), scale), top, to);
  const closes = (slots[shape] & L.SLAB_CLOSES) !== 0 || count === L.MAX_HITS - 1;
  if (closes) top = bottom = from;
  if (closes || from < to) emit(closes ? L.HIT_SLAB : L.HIT_LAYER, slabFace, distance, from, to, walk.mapX, walk.mapY);
}

function hitEdge(frame: Frame, face: number, distance: number, floor: number, ceiling: number): void {
  const scale = scaleAt(frame, distance);
  const to = clamp(rowOf(frame, floor, scale), top, bottom);
  const from = ceiling === L.SKY ? top : clamp(rowOf(frame, ceiling, scale), top, to);
  top = bottom = from;
  emit(L.HIT_MISS, face, distance, from, to, walk.mapX, walk.mapY);
}

/** The distance to the grid line that the next step crosses. */
function nextLine(frame: Frame): number {
  return walk.error <= 0
    ? distanceTo(((walk.mapX + (walk.rayX < 0 ? 0 : 1)) << 16) - frame.posX, walk.rayX)
    : distanceTo(((walk.mapY + (walk.rayY < 0 ? 0 : 1)) << 16) - frame.posY, walk.rayY);
}

function nextFace(): number {
  return walk.error <= 0 ? (walk.rayX < 0 ? L.EAST : L.WEST) : walk.rayY < 0 ? L.SOUTH : L.NORTH;
}

/** Crosses into cell (x, y) of slot `far`. Returns whether only sky is left beyond. */
function hitBoundary(frame: Frame, floor: number, ceiling: number, far: number, x: number, y: number): boolean {
  const slots = frame.slots.data;
  const shape = far * L.SLOT_TEXELS * 4;
  const flags = slots[shape];
  const roof = slots[shape + 3];
  const block = (flags & L.IS_SOLID) !== 0 || (overRoof !== 0 && slots[shape + 2] !== L.SKY);
  // Out of doors the ray goes on over a block, so that towers show behind it.
  const farFloor = block ? (ceiling === L.SKY ? roof : ceiling) : slots[shape + 1];
  const farCeiling = block ? ceiling : slots[shape + 2];
  const wall = block && overRoof === 0;
  let aboveAll = false;

  if (wall || farFloor !== floor || farCeiling !== ceiling) {
    const face = nextFace();
    const distance = nextLine(frame);
    const scale = scaleAt(frame, distance);
    const last = count === L.MAX_HITS - 1;
    const skyline = farCeiling !== L.SKY ? roof : last ? farFloor : L.SKY;
    const head = ceiling === L.SKY ? skyline : ceiling;
    const to = clamp(rowOf(frame, floor, scale), top, bottom);
    const from = head === L.SKY ? top : clamp(rowOf(frame, head, scale), top, to);
    const farTop = farCeiling === L.SKY || last ? from : clamp(rowOf(frame, farCeiling, scale), from, to);
    const farBottom = last ? from : clamp(rowOf(frame, farFloor, scale), farTop, to);

    if ((flags >> (L.DECAL_SHIFT + face)) & 1 && count < L.MAX_HITS - 2) {
      const decal = shape + (L.SLOT_DECALS + face) * 4;
      const foot = rowOf(frame, floor + slots[decal + 2], scale);
      const crown = rowOf(frame, floor + slots[decal + 2] + slots[decal + 3], scale);
      const low = foot > farBottom && farBottom < to;
      const first = Math.max(crown, low ? farBottom : from);
      const end = Math.min(foot, low ? to : farTop);
      if (first < end) emit(L.HIT_DECAL, face, distance, first, end, x, y);
    }
    if (wall || farTop !== top || farBottom !== bottom) {
      top = farTop;
      bottom = farBottom;
      emit(wall ? L.HIT_WALL : L.HIT_STEP, face, distance, from, to, x, y);
    }
    aboveAll = farCeiling === L.SKY && frame.summit >= frame.posZ && rowOf(frame, frame.summit, scale) >= bottom;
  }
  overRoof = block ? 1 : 0;
  return aboveAll;
}

/** Writes the column's hits to `into`, four words each, and returns how many. */
export function castColumn(frame: Frame, column: number, into: Int32Array, visit?: Visitor): number {
  const { mapWidth, mapHeight } = frame;
  const cells = frame.cells.data;
  const slots = frame.slots.data;
  const clearance = frame.features & L.HAS_CLEARANCE && !visit ? frame.clearance.data : null;
  startWalk(frame, walk, column);
  hits = into;
  count = top = overRoof = link = 0;
  bottom = frame.height;
  let near = cells[walk.mapY * mapWidth + walk.mapX];
  visit?.(walk.mapX, walk.mapY);

  while (top < bottom) {
    const shape = near * L.SLOT_TEXELS * 4;
    const flags = slots[shape];
    if (flags & L.IS_SLAB && overRoof === 0) {
      hitSlab(frame, near);
      if (top >= bottom) break;
    }
    // Cells with any clearance are all of one shape, so `near` still describes where the leap lands.
    const clear = clearance ? clearance[walk.mapY * mapWidth + walk.mapX] : 0;
    if (clear > 1 && overRoof === 0) {
      leap(walk, clear);
      continue;
    }

    const x = walk.error <= 0 ? walk.mapX + walk.stepX : walk.mapX;
    const y = walk.error <= 0 ? walk.mapY : walk.mapY + walk.stepY;
    const floor = slots[overRoof ? shape + 3 : shape + 1];
    const ceiling = overRoof ? L.SKY : slots[shape + 2];
    if (x < 0 || y < 0 || x >= mapWidth || y >= mapHeight) {
      hitEdge(frame, nextFace(), nextLine(frame), floor, ceiling);
      break;
    }
    visit?.(x, y);
    const far = cells[y * mapWidth + x];
    const aboveAll = (far !== near || (flags & L.IS_SOLID) !== 0) && hitBoundary(frame, floor, ceiling, far, x, y);
    advance(walk);
    near = far;
    if (aboveAll && top < bottom) {
      const from = top;
      const to = bottom;
      top = bottom = from;
      emit(L.HIT_MISS, L.NORTH, L.FAR, from, to, x, y);
    }
  }
  return count;
}
