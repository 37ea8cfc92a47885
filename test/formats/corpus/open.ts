import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { readLevels } from '../../../src/formats/index.ts';
import { parseLevel, render, stringifyLevel, World } from '../../../src/index.ts';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** As the command line opens a file: alone, with whatever it names loaded on request. */
export async function open(path, index = 0) {
  const loaded = [];
  const loadFile = async (wanted) => {
    const bytes = await readFile(wanted);
    loaded.push(wanted);
    return bytes;
  };
  const entry = (await readLevels([{ path, bytes: await readFile(path) }], { loadFile }))[index];
  const result = await entry.load();
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  if (result.level) await checkRoundTrip(result.level);
  return { ...result, entry, errors, loaded };
}

async function checkRoundTrip(level) {
  const frame = (each) => sha256(render(new World(each), { width: 160, height: 120 }).data);
  const again = await parseLevel(await stringifyLevel(level));
  assert.equal(frame(again.level), frame(level), 'the frame differs after converting');
}

export function checkStart(start, { start: cell, facing }) {
  assert.deepEqual([start.x, start.y], [cell.x + 0.5, cell.y + 0.5]);
  if (facing) assert.equal(start.heading, 90 * 'NESW'.indexOf(facing));
}
