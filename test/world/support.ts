import { World } from '../../src/world/index.ts';

export const R = 0.25;

const LEGEND = {
  '.': {},
  '#': { wall: '#808080' },
  D: { door: { texture: '#804000' } },
  P: { wall: '#ff0000', push: 2 },
  '~': { ceiling: 'sky' },
};

/** A level from rows of characters. `at` is the start, as [x, y, heading]. */
export function levelOf(rows, at, legend = {}, extra = {}) {
  const all = { ...LEGEND, ...legend };
  const letters = Object.keys(all);
  return {
    name: 'Test',
    width: rows[0].length,
    height: rows.length,
    cells: Uint16Array.from(rows.join(''), (letter) => letters.indexOf(letter)),
    tiles: Object.values(all),
    textures: new Map(),
    start: { x: at[0], y: at[1], heading: at[2] ?? 0 },
    sprites: [],
    lights: [],
    ...extra,
  };
}

export function worldOf(...parts) {
  return new World(levelOf(...parts));
}

/** Open cells within a solid border. */
export function room(n) {
  const edge = '#'.repeat(n);
  return [edge, ...Array(n - 2).fill(`#${'.'.repeat(n - 2)}#`), edge];
}

/** One row of cells between walls. The player starts in the first, at (1.5, 1.5), facing east along it. */
export function corridor(cells, legend, extra) {
  const edge = '#'.repeat(cells.length + 2);
  return worldOf([edge, `#${cells}#`, edge], [1.5, 1.5, 90], legend, extra);
}

export function run(world, ticks, input) {
  for (let i = 0; i < ticks; i++) world.tick(input);
}

/** Collects the payloads of an event. */
export function record(world, name) {
  const events = [];
  world.on(name, (event) => events.push(event));
  return events;
}

/** How much of a sliding door's cell is open. */
export function gapOf(world, x, y) {
  const lengths = world.geometryAt(x, y).segments.map(([x0, y0, x1, y1]) => Math.hypot(x1 - x0, y1 - y0));
  return 1 - lengths.reduce((sum, length) => sum + length, 0);
}
