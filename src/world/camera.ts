import { LIMITS } from './limits.ts';

/** The tutorial's `plane` length. */
const TUTORIAL_PLANE = 0.66;
/** 161°. A view wider than this zooms in instead. */
const MAX_PLANE = 6;

/** The tutorial's field of view in degrees, across a 4:3 view. */
export const DEFAULT_FOV = (360 / Math.PI) * Math.atan(TUTORIAL_PLANE);

export interface Camera {
  /** Unit vector along the view. */
  dirX: number;
  dirY: number;
  /** Perpendicular to `dir`, to the viewer's right. It reaches the screen's edge. */
  planeX: number;
  planeY: number;
  /** Pixels that one cell of height covers at distance 1. */
  wallScale: number;
}

/** The sine of an angle in degrees, exact at multiples of 90. */
export function sinDegrees(degrees: number): number {
  const turn = degrees % 360;
  if (turn % 180 === 0) return 0;
  return Math.sin((turn * Math.PI) / 180);
}

export function cosDegrees(degrees: number): number {
  return sinDegrees((degrees % 360) + 90);
}

export function checkLens(width: number, height: number, fov: number): void {
  const max = LIMITS.frameSide;
  if (
    !(Number.isInteger(width) && Number.isInteger(height) && Math.min(width, height) >= 1) ||
    Math.max(width, height) > max
  ) {
    throw new RangeError(`The size must be whole numbers from 1 to ${max} a side, not ${width}x${height}`);
  }
  if (!(fov >= LIMITS.minFov && fov <= LIMITS.maxFov)) {
    throw new RangeError(`The field of view must be from ${LIMITS.minFov} to ${LIMITS.maxFov} degrees, not ${fov}`);
  }
}

/** The camera for a heading and a screen. Every screen shows the whole 4:3 view, unstretched. */
export function cameraFor(
  heading: number,
  width: number,
  height: number,
  fov: number = DEFAULT_FOV,
  into?: Camera,
): Camera {
  checkLens(width, height, fov);
  const plane43 = fov === DEFAULT_FOV ? TUTORIAL_PLANE : Math.tan((fov * Math.PI) / 360);
  const widening = (width * 3) / (height * 4);
  const wanted = plane43 * Math.max(1, widening);
  const plane = Math.min(wanted, MAX_PLANE);

  // The rotation matrix acts on the rest vectors, dir = (0, −1) and plane = (1, 0), so no error builds up.
  const cos = cosDegrees(heading);
  const sin = sinDegrees(heading);
  const camera = into ?? { dirX: 0, dirY: 0, planeX: 0, planeY: 0, wallScale: 0 };
  camera.dirX = sin;
  camera.dirY = 0 - cos;
  camera.planeX = cos * plane;
  camera.planeY = sin * plane;
  camera.wallScale = Math.min(height, (width * 3) / 4) * (TUTORIAL_PLANE / plane43) * (wanted / plane);
  return camera;
}
