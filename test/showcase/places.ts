import type { Pose } from '../../src/index.ts';

/** The showcase's best views, in the order that a player meets them. */
export const PLACES: Record<string, Pose> = {
  bridge: { x: 20.45, y: 44.5, heading: 346 },
  court: { x: 22.4, y: 26.4, heading: 324 },
  hall: { x: 20.5, y: 13.2, heading: 0 },
  chapel: { x: 12.9, y: 11.6, heading: 341 },
  library: { x: 29.2, y: 13.6, heading: 335 },
  crypt: { x: 35.3, y: 4.7, heading: 76 },
  cistern: { x: 39.3, y: 19.9, heading: 192 },
  tower: { x: 12.9, y: 27.05, heading: 316 },
};
