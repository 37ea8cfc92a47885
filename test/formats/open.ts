// Opens files the way users do, and shows a level as text.
import { expect } from 'vitest';
import { readLevels } from '../../src/formats/index.ts';

export const bytesOf = (content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content);

export function list(files, options?) {
  const given = Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) }));
  return readLevels(given, options);
}

/** The one level in the files. */
export async function open(files, options?) {
  const entries = await list(files, options);
  expect(entries.map(({ name }) => name)).toHaveLength(1);
  const loaded = await entries[0].load();
  const codesOf = (wanted) => loaded.diagnostics.filter(({ severity }) => severity === wanted).map(({ code }) => code);
  return { ...loaded, format: entries[0].format, errors: codesOf('error'), warnings: codesOf('warning') };
}

export const tileAt = (level, x, y) => level.tiles[level.cells[y * level.width + x]];

/** A wall is its kind, a door `D`, a thin wall `-`, a pushwall `P` and floor a dot. */
export function drawing(level) {
  const symbol = ({ wall, push, door, panel, kind = 1 }) => (push ? 'P' : wall ? kind : door ? 'D' : panel ? '-' : '.');
  return Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => symbol(tileAt(level, x, y))).join(''),
  );
}

/** As `rrggbbaa`. */
export function pixel({ width, data }, x, y) {
  return Buffer.from(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)).toString('hex');
}
