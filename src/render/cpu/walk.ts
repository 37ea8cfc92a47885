// The DDA: a ray's way from cell to cell. Twin of shaders/walk.glsl.
import type { Frame } from '../frame.ts';
import { ONE } from '../layout.ts';
import { rayXOf, rayYOf } from './project.ts';

export class Walk {
  /** 8.24. */
  rayX = 0;
  rayY = 0;
  stepX = 0;
  stepY = 0;
  /** The ray's size on each axis. */
  speedX = 0;
  speedY = 0;
  mapX = 0;
  mapY = 0;
  /**
   * The tutorial's `sideDistX − sideDistY`, times `speedX·speedY` so that nothing is divided. The next step is along
   * x when it is 0 or less.
   */
  error = 0;
}

export function startWalk(frame: Frame, walk: Walk, column: number): void {
  walk.rayX = rayXOf(frame, column);
  walk.rayY = rayYOf(frame, column);
  walk.stepX = walk.rayX < 0 ? -1 : 1;
  walk.stepY = walk.rayY < 0 ? -1 : 1;
  walk.speedX = Math.abs(walk.rayX);
  walk.speedY = Math.abs(walk.rayY);
  walk.mapX = frame.posX >> 16;
  walk.mapY = frame.posY >> 16;
  const sideX = walk.rayX < 0 ? frame.posX & 0xffff : ONE - (frame.posX & 0xffff);
  const sideY = walk.rayY < 0 ? frame.posY & 0xffff : ONE - (frame.posY & 0xffff);
  // The 44-bit difference, in two parts. Rounding it up to 28 bits keeps its sign through every later step.
  const high = (Math.imul(sideX, walk.speedY >> 12) - Math.imul(sideY, walk.speedX >> 12)) | 0;
  const low = (Math.imul(sideX, walk.speedY & 0xfff) - Math.imul(sideY, walk.speedX & 0xfff)) | 0;
  walk.error = (high + ((low + 0xfff) >> 12) + 15) >> 4;
}

/** Goes one cell on. */
export function advance(walk: Walk): void {
  if (walk.error <= 0) {
    walk.mapX += walk.stepX;
    walk.error += walk.speedY;
  } else {
    walk.mapY += walk.stepY;
    walk.error -= walk.speedX;
  }
}

/** Goes `cells` (at most 28) along the ray's faster axis at once, to just where single steps would have led. */
export function leap(walk: Walk, cells: number): void {
  let alongX = cells;
  let alongY = cells;
  if (walk.speedX >= walk.speedY) {
    const owed = (walk.error + Math.imul(cells - 1, walk.speedY)) | 0;
    alongY = owed > 0 ? (((owed - 1) / walk.speedX) | 0) + 1 : 0;
  } else {
    const owed = (Math.imul(cells - 1, walk.speedX) - walk.error) | 0;
    alongX = owed >= 0 ? ((owed / walk.speedY) | 0) + 1 : 0;
  }
  walk.mapX += Math.imul(alongX, walk.stepX);
  walk.mapY += Math.imul(alongY, walk.stepY);
  walk.error = (walk.error + Math.imul(alongX, walk.speedY) - Math.imul(alongY, walk.speedX)) | 0;
}
