// Checked without the DOM's types, as a server's code is.
import { type Bitmap, compareFrames, type Level, parseLevel, render, World } from 'twincast';
import { readLevels } from 'twincast/readers';

const level: Level = (await parseLevel('{}')).level;
const frame: Bitmap = render(new World(level), { width: 64, height: 48, look: 'flat' });
export const differing: number = compareFrames(frame, frame).differing;
export const names: string[] = (await readLevels([])).map((entry) => entry.name);

// @ts-expect-error: this is an error only if the types are real
render(level, { width: 64, height: 48 });
