// Where a ray meets a door, a thin wall or a sliding pushwall. Twin of shaders/slab.glsl.
import type { Frame } from '../frame.ts';
import { EAST, FAR, NORTH, ONE, RUN_NW_SE, RUN_SHIFT, RUN_X, SLOT_SLAB, SLOT_TEXELS, SOUTH, WEST } from '../layout.ts';
import { distanceTo, withinCell } from './project.ts';
import type { Walk } from './walk.ts';

/** The face that `meetSlab` last found. */
export let slabFace = 0;

function meetDiagonal(walk: Walk, x: number, y: number, run: number): number {
  const { rayX, rayY } = walk;
  // How far south of the diagonal the eye is, and how fast the ray goes south of it.
  const south = run === RUN_NW_SE ? y - x : y + x - ONE;
  const rate = run === RUN_NW_SE ? rayY - rayX : rayY + rayX;
  const distance = rate === 0 ? -1 : distanceTo(-south | 0, rate);
  const enter = Math.max(distanceTo((rayX < 0 ? ONE : 0) - x, rayX), distanceTo((rayY < 0 ? ONE : 0) - y, rayY));
  const leave = Math.min(distanceTo((rayX < 0 ? 0 : ONE) - x, rayX), distanceTo((rayY < 0 ? 0 : ONE) - y, rayY));
  slabFace = rate < 0 ? SOUTH : NORTH;
  // `enter` is FAR only for a ray that runs along the cell's edge.
  return (distance >= enter || enter === FAR) && distance <= leave ? distance : -1;
}

/** The distance to the slab in the walk's cell, or −1. */
export function meetSlab(frame: Frame, walk: Walk, slot: number, flags: number): number {
  const run = (flags >> RUN_SHIFT) & 3;
  const x = frame.posX - (walk.mapX << 16);
  const y = frame.posY - (walk.mapY << 16);
  if (run >= RUN_NW_SE) return meetDiagonal(walk, x, y, run);

  const runsX = run === RUN_X;
  const along = runsX ? x : y;
  const across = runsX ? y : x;
  const rayAlong = runsX ? walk.rayX : walk.rayY;
  const rayAcross = runsX ? walk.rayY : walk.rayX;
  const slots = frame.slots.data;
  const at = (slot * SLOT_TEXELS + SLOT_SLAB) * 4;
  const front = distanceTo(slots[rayAcross < 0 ? at + 1 : at] - across, rayAcross);
  const back = distanceTo(slots[rayAcross < 0 ? at : at + 1] - across, rayAcross);
  const enter = rayAlong === 0 ? -1 : distanceTo((rayAlong < 0 ? ONE : 0) - along, rayAlong);
  const distance = Math.max(front, enter);
  // A ray through the joint of two slabs meets the second only, so glass is not tinted twice.
  const leavesByEnd = runsX === walk.error <= 0;
  const leave = leavesByEnd ? distanceTo((rayAlong < 0 ? 0 : ONE) - along, rayAlong) : FAR;
  if (distance < 0 || distance > back || distance >= leave) return -1;

  const place = withinCell(along, rayAlong, distance, 0);
  if (place >= slots[at + 2] && place < slots[at + 3]) return -1;
  const crossesX = runsX === front < enter;
  slabFace = crossesX ? (walk.rayX < 0 ? EAST : WEST) : walk.rayY < 0 ? SOUTH : NORTH;
  return distance;
}
