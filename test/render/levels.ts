// Small levels for the renderers' tests. It runs in Node and in the browser.
import tutorialFile from '../../src/app/levels/tutorial.json';
import { BUILTIN_NAMES } from '../../src/art/names.ts';
import { builtinTexture } from '../../src/art/textures.ts';
import { parseLevel, World } from '../../src/index.ts';

export const VIEW = { width: 512, height: 384 };

/** `paint(x, y)` gives [red, green, blue] and optionally alpha. */
export function image(width, height, paint) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(paint(x, y), (y * width + x) * 4);
  return { width, height, data };
}

export function texture(width, height, paint) {
  return { frames: [image(width, height, paint)] };
}

/** `legend` maps characters to tiles; `.` is open and `#` a white wall unless it says otherwise. */
export function levelOf(rows, legend = {}, { all = {}, textures = {}, ...rest } = {}) {
  const entries = Object.entries({ '.': {}, '#': { wall: '#ffffff', kind: 4 }, ...legend });
  const text = JSON.stringify([entries, all, rest]);
  const builtins = BUILTIN_NAMES.filter((name) => text.includes(`"${name}"`)).map((name) => [
    name,
    builtinTexture(name),
  ]);
  return {
    name: 'test',
    width: rows[0].length,
    height: rows.length,
    cells: Uint16Array.from(rows.join(''), (mark) => entries.findIndex(([key]) => key === mark)),
    tiles: entries.map(([, tile]) => ({ ...all, ...tile })),
    textures: new Map([...builtins, ...Object.entries(textures)]),
    start: { x: 1.5, y: 1.5, heading: 0 },
    sprites: [],
    lights: [],
    ...rest,
  };
}

/** n×n, open, with a solid border, and `marks` such as { '2,1': '#' } put in. */
export function room(n, marks = {}) {
  const border = (i) => i === 0 || i === n - 1;
  return Array.from({ length: n }, (_, y) =>
    Array.from({ length: n }, (_, x) => marks[`${x},${y}`] ?? (border(x) || border(y) ? '#' : '.')).join(''),
  );
}

export function worldOf(rows, [x, y, heading], legend = {}, rest = {}) {
  return new World(levelOf(rows, legend, { ...rest, start: { x, y, heading } }));
}

export async function tutorialWorld() {
  return new World((await parseLevel(tutorialFile)).level);
}

export function play(world, seconds) {
  for (let i = 0; i < Math.round(seconds * 60); i++) world.tick();
  return world;
}

export function pixelAt({ width, data }, x, y) {
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

/** The rows of a column whose colour passes a test; by default, those that are not black. */
export function rowsWhere(frame, x, test = (color) => color.some(Boolean)) {
  return Array.from({ length: frame.height }, (_, y) => y).filter((y) => test(pixelAt(frame, x, y)));
}

/** Mulberry32: numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed * 0x9e3779b1;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
