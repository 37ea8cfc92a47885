// A column's list of hits, reduced to the one that the tutorial knows: the first wall.
import { rayXOf, rayYOf } from './cpu/project.ts';
import { alongFace } from './cpu/stripe.ts';
import type { Frame } from './frame.ts';
import * as L from './layout.ts';

export interface WallHit {
  /** False when the ray met no wall. The rest then says where it ended. */
  hit: boolean;
  /** Whether it is a door, a thin wall or a sliding pushwall, and so not on a grid line. */
  thin?: boolean;
  mapX: number;
  mapY: number;
  /** 0 when the last step was along x. */
  side: number;
  /** From the camera plane. */
  distance: number;
  wallX: number;
  rayDirX: number;
  rayDirY: number;
}

/** `hits` is one column's. */
export function firstWall(frame: Frame, column: number, hits: Int32Array): WallHit {
  let at = 0;
  let kind = L.HIT_NONE;
  for (; ; at += 4) {
    kind = (hits[at] >> L.KIND_SHIFT) & 7;
    if (kind === L.HIT_WALL || (hits[at] & L.ROW_MASK) >= ((hits[at] >> L.ROW_BITS) & L.ROW_MASK)) break;
  }
  return {
    hit: kind !== L.HIT_MISS,
    thin: kind === L.HIT_SLAB,
    mapX: hits[at + 3] & L.MAP_MASK,
    mapY: (hits[at + 3] >> L.MAP_BITS) & L.MAP_MASK,
    side: (hits[at] >> L.FACE_SHIFT) & 1 ? 0 : 1,
    distance: hits[at + 1] / L.ONE,
    wallX: alongFace(frame, column, hits, at) / L.ONE,
    rayDirX: rayXOf(frame, column) / (1 << L.RAY_BITS),
    rayDirY: rayYOf(frame, column) / (1 << L.RAY_BITS),
  };
}
