export * from './formats/level/index.ts';
export * from './render/index.ts';
export * from './world/index.ts';
