import type { Pose } from '../../src/index.ts';

/** The showcase's best views, in the order that a player meets them. */
export const PLACES: Record<string, Pose> = {
  bridge: { x: 19.7, y: 44.3, heading: 349 },
  court: { x: 22.3, y: 28.3, heading: 330 },
  hall: { x: 20.5, y: 13.5, heading: 0 },
  chapel: { x: 12.9, y: 12.5, heading: 350 },
  library: { x: 29.5, y: 14.5, heading: 340 },
  crypt: { x: 33.2, y: 4.7, heading: 85 },
  cistern: { x: 40.5, y: 19.7, heading: 200 },
  tower: { x: 13.2, y: 27.2, heading: 310 },
};
