export { DEFAULT_FOV } from './camera.ts';
export type * from './level.ts';
export { LIMITS } from './limits.ts';
export type * from './types.ts';
export { World } from './world.ts';
