// Quantises the camera and the fog.
import type { Camera } from '../../world/camera.ts';
import type { Fog } from '../../world/level.ts';
import type { Eye } from '../../world/scene.ts';
import { clamp } from '../cpu/fixed.ts';
import { packPlane } from '../cpu/stripe.ts';
import type { Frame } from '../frame.ts';
import { FAR, FULL_FOG, ONE, RAY_BITS } from '../layout.ts';
import { rgbOf } from './color.ts';
import { SLOT_WORDS, toFixed } from './slots.ts';

const UNIT_RAY = 1 << RAY_BITS;

export function placeEye(frame: Frame, eye: Eye, camera: Camera): void {
  if (!Number.isFinite(eye.x + eye.y + eye.z + eye.heading + eye.pitch)) {
    throw new RangeError(`The pose must be finite, not ${eye.x}, ${eye.y}, ${eye.heading}`);
  }
  // Rounded down, so that the eye stays in its cell.
  frame.posX = clamp(Math.floor(eye.x * ONE), 0, frame.mapWidth * ONE - 1) | 0;
  frame.posY = clamp(Math.floor(eye.y * ONE), 0, frame.mapHeight * ONE - 1) | 0;
  frame.posZ = toFixed(clamp(eye.z, -32, 32));
  const planeX = Math.round(camera.planeX * UNIT_RAY) | 0;
  const planeY = Math.round(camera.planeY * UNIT_RAY) | 0;
  frame.leftX = (Math.round(camera.dirX * UNIT_RAY) - planeX) | 0;
  frame.leftY = (Math.round(camera.dirY * UNIT_RAY) - planeY) | 0;
  frame.planeQuotientX = Math.floor(planeX / frame.width) | 0;
  frame.planeQuotientY = Math.floor(planeY / frame.width) | 0;
  frame.planeRemainderX = (planeX - frame.planeQuotientX * frame.width) | 0;
  frame.planeRemainderY = (planeY - frame.planeQuotientY * frame.width) | 0;
  frame.sweepStepX = Math.round((planeX * 32) / frame.width) | 0;
  frame.sweepStepY = Math.round((planeY * 32) / frame.width) | 0;
  frame.sweepX = frame.leftX << 4;
  frame.sweepY = frame.leftY << 4;
  frame.wallScale = toFixed(camera.wallScale);
  // Columns share their light while that is finer than 1/200 of the distance.
  frame.lightColumns = camera.wallScale >= 800 ? -4 : camera.wallScale >= 400 ? -2 : -1;
  const here = frame.cells.data[(frame.posY >> 16) * frame.mapWidth + (frame.posX >> 16)] * SLOT_WORDS;
  frame.floorPlane = packPlane(frame.slots.data[here + 1] - frame.posZ);
  frame.ceilingPlane = packPlane(frame.slots.data[here + 2] - frame.posZ);
  frame.horizon = frame.height * 128 + (Math.round(clamp(eye.pitch, -1, 1) * camera.wallScale) << 8);
}

export function placeFog(frame: Frame, fog: Fog | undefined): void {
  const rgb = fog ? rgbOf(fog.color) : 0;
  frame.fogRed = rgb & 255;
  frame.fogGreen = (rgb >> 8) & 255;
  frame.fogBlue = rgb >> 16;
  frame.fogStart = fog ? toFixed(clamp(fog.start ?? 0, 0, FAR >> 16)) : 0;
  frame.fogRange = fog ? Math.max(toFixed(clamp(fog.end, 0, FAR >> 16)) - frame.fogStart, 1) : 1;
  frame.fogShift = Math.max(32 - Math.clz32(frame.fogRange) - 15, 0);
  frame.fogScale = fog ? Math.ceil((FULL_FOG << 17) / (frame.fogRange >> frame.fogShift)) | 0 : 0;
}
