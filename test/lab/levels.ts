import { expect } from 'vitest';
import { parseLevel, World } from '../../src/index.ts';

const LEGEND = {
  '.': {},
  ',': { floor: 'marble' },
  '#': { wall: 'stone' },
  S: { wall: 'stone', push: 2 },
  D: { door: { texture: 'door' } },
};

export async function levelOf(map, start = { x: 1.5, y: 1.5, heading: 90 }, rest = {}) {
  return (await parseLevel({ version: 1, name: 'Test', map, legend: LEGEND, start, ...rest })).level;
}

export function room(side) {
  const inner = `#${'.'.repeat(side - 2)}#`;
  return ['#'.repeat(side), ...Array(side - 2).fill(inner), '#'.repeat(side)];
}

/** `#` for any wall, `D` for a door and `.` for the rest. */
export function rowsOf({ width, height, cells, tiles }) {
  const symbol = (tile) => (tile.wall ? '#' : tile.door ? 'D' : '.');
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (tile) => symbol(tiles[tile])).join(''),
  );
}

/** What a level holds, whatever the numbering of its tiles. */
export function contentsOf({ cells, tiles, textures, ...rest }) {
  return { ...rest, cells: Array.from(cells, (tile) => tiles[tile]) };
}

/** Both version 1 fixtures hold this. They are never made again: later versions must go on reading them. */
export function expectFrozenLevel({ level, pose }) {
  expect(pose).toEqual({ x: 3.25, y: 1.5, heading: 270 });
  expect(level).toMatchObject({
    name: 'Frozen',
    start: { x: 1.5, y: 1.5, heading: 90 },
    sprites: [{ x: 1.5, y: 2.5, texture: 'chequer', key: 'gold' }],
    lights: [{ x: 3.5, y: 2.5, color: '#ff8000', radius: 3 }],
  });
  expect(rowsOf(level)).toEqual(['#####', '#.D.#', '#.#.#', '#####']);
  const world = new World(level);
  expect(world.getCell(0, 0)).toMatchObject({ wall: 'chequer', kind: 2 });
  expect(world.getCell(2, 1).door).toEqual({ texture: '#804020', key: 'gold', axis: 'y' });
  expect(world.getCell(3, 2)).toMatchObject({ floor: '#203040', floorHeight: 0.25, ceilingHeight: 2 });
  const data = Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 128);
  expect(level.textures.get('chequer').frames).toEqual([{ width: 2, height: 1, data }]);
}
