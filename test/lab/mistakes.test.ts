import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMistakes } from '../../src/app/lab/rays/mistakes.ts';
import { look } from '../../src/app/lab/rays/sight.ts';
import { render, World } from '../../src/index.ts';
import { shadeHits } from '../../src/render/inspect.ts';
import { levelOf, room } from './levels.ts';

const VIEW = { width: 128, height: 96 };
const NONE = { fixedSteps: false, stepSize: 0.5, fisheye: false, equalAngles: false };
const PILLARS = [
  '#########',
  '#.......#',
  '#.#...#.#',
  '#.......#',
  '#...#...#',
  '#.......#',
  '#.......#',
  '#########',
];

function mistake(world, switches, view = VIEW) {
  const sight = look(world, view);
  return { ...makeMistakes(world, sight.camera, sight.hits, { ...NONE, ...switches }), truth: sight.hits };
}

const facingWall = async () => new World(await levelOf(room(20), { x: 10, y: 4, heading: 0 }));

test('with no mistake, the picture is the real one', async () => {
  const world = new World(await levelOf(PILLARS, { x: 4.3, y: 6.2, heading: 10 }));
  expect(shadeHits(world, VIEW, mistake(world, {}).hits)).toEqual(render(world, VIEW));
});

test('straight-line distance makes a flat wall further at the sides', async () => {
  const { hits, truth } = mistake(await facingWall(), { fisheye: true });
  expect(truth.every(({ distance }) => distance === 3)).toBe(true);
  expect(hits[64].distance).toBeCloseTo(3);
  expect(hits[0].distance).toBeCloseTo(3 * Math.hypot(1, 0.66));
});

test('equal angles span the same view evenly, and keep a flat wall flat', async () => {
  const { hits, truth } = mistake(await facingWall(), { equalAngles: true });
  const angles = hits.map(({ rayDirX, rayDirY }) => Math.atan2(rayDirX, -rayDirY));
  for (const [column, angle] of angles.entries()) expect(angle).toBeCloseTo((column / 64 - 1) * Math.atan(0.66), 6);
  for (const { distance } of hits) expect(distance).toBeCloseTo(3);
  expect(hits[0].wallX).toBeCloseTo(truth[0].wallX, 3);
  expect(Math.abs(hits[32].rayDirX - truth[32].rayDirX)).toBeGreaterThan(0.02);
});

test('fixed steps end where a plain marching loop does, and each miss is a wall that the DDA finds', async () => {
  const world = new World(await levelOf(PILLARS, { x: 4.3, y: 6.2, heading: 0 }));
  let missed = 0;
  const property = fc.property(
    fc.integer({ min: -60, max: 60 }),
    fc.integer({ min: 3, max: 95 }),
    (heading, hundredths) => {
      // Neither is round, so no sample lands exactly on a grid line.
      const stepSize = hundredths / 100 + 0.000137;
      world.pose = { x: 4.3125, y: 6.1875, heading: heading + 0.37 };
      const { hits, misses, truth } = mistake(world, { fixedSteps: true, stepSize });
      for (const [column, { rayDirX, rayDirY }] of truth.entries()) {
        const stride = stepSize / Math.hypot(rayDirX, rayDirY);
        const cellAt = (steps) =>
          [4.3125 + rayDirX * stride * steps, 6.1875 + rayDirY * stride * steps].map(Math.floor);
        let steps = 1;
        while (!world.getCell(...cellAt(steps)).wall) steps++;
        expect([hits[column].mapX, hits[column].mapY]).toEqual(cellAt(steps));
        expect(hits[column].distance).toBeCloseTo(stride * steps);
        const first = misses.find((miss) => miss.column === column);
        if (first) expect([first.x, first.y]).toEqual([truth[column].mapX, truth[column].mapY]);
      }
      missed += misses.length;
    },
  );
  fc.assert(property, { seed: 6, numRuns: 40 });
  expect(missed).toBeGreaterThan(40);
});

test('a marching ray stops at a shut door, and leaves a map that has no border', async () => {
  const door = new World(await levelOf(['#D#', '#.#', '#.#', '###'], { x: 1.5, y: 2.5, heading: 0 }));
  expect(mistake(door, { fixedSteps: true }).hits[64]).toMatchObject({ hit: true, mapX: 1, mapY: 0, distance: 2 });
  const open = new World(await levelOf(['...', '...', '...']));
  expect(mistake(open, { fixedSteps: true, equalAngles: true }).hits.some(({ hit }) => hit)).toBe(false);
});
