import { describe, expect, test } from 'vitest';
import { sceneOf } from '../../src/world/world.ts';
import { corridor, gapOf, R, record, room, run, worldOf } from './support.ts';

const FORWARD = { forward: 1 };
const door = (fields) => ({ D: { door: { texture: '#804000', ...fields } } });

describe('a door', () => {
  test.each(['slide', 'split', 'rise'])('that moves by %s stops the player mid-cell until it is used', (motion) => {
    const world = corridor('.D..', door({ motion }));
    run(world, 30, FORWARD);
    expect(world.pose.x).toBe(2.5 - R);
    run(world, 90, { forward: 1, use: true });
    expect(world.pose.x).toBe(5 - R);
  });

  test('lies between the walls beside it, and turns when they change', () => {
    const world = worldOf(['.....', '.#D#.', '.....'], [0.5, 0.5]);
    expect(world.geometryAt(2, 1).segments).toEqual([[2, 1.5, 3, 1.5]]);
    for (const x of [1, 3]) world.setCell(x, 1, {});
    for (const y of [0, 2]) world.setCell(2, y, { wall: '#ffffff' });
    expect(world.geometryAt(2, 1).segments).toEqual([[2.5, 1, 2.5, 2]]);
    expect(world.getCell(2, 1).door.axis).toBeUndefined();
  });

  test('opens, waits 4 s and closes, telling of each once', () => {
    const world = corridor('.D.');
    const events = record(world, 'door');
    run(world, 270, { use: true });
    expect(gapOf(world, 2, 1)).toBe(1);
    run(world, 50, { use: true });
    expect(gapOf(world, 2, 1)).toBe(0);
    expect(events).toEqual([
      { x: 2, y: 1, state: 'opening' },
      { x: 2, y: 1, state: 'closing' },
    ]);
  });

  test('with a wait of 0 stays open until it is used again', () => {
    const world = corridor('.D.', door({ wait: 0 }));
    world.use();
    run(world, 1000);
    expect(gapOf(world, 2, 1)).toBe(1);
    expect(sceneOf(world).shapes[sceneOf(world).cells[7]].slab.gap).toBe(1);
    world.use();
    run(world, 40);
    expect(gapOf(world, 2, 1)).toBe(0);
  });

  test.each([
    [0.01, 1],
    [0, 0],
  ])('whose cell the player overlaps by %f when its time ends has a gap of %i', (overlap, gap) => {
    const world = corridor('.D.');
    world.openDoor(2, 1);
    world.pose = { x: 2 - R + overlap, y: 1.5, heading: 90 };
    run(world, 600);
    expect(gapOf(world, 2, 1)).toBe(gap);
  });

  test('that is closing opens again for someone who steps in', () => {
    const world = corridor('.D..');
    world.openDoor(2, 1);
    run(world, 40);
    world.closeDoor(2, 1);
    run(world, 50, FORWARD);
    expect(world.pose.x).toBe(5 - R);
  });

  test('waits for a solid sprite, and for a body that is being moved', () => {
    const world = corridor('.D.D.');
    const guard = world.addSprite({ x: 2.5, y: 1.5, texture: '#ffffff', solid: true });
    const body = { x: 4.5, y: 1.5 };
    const stop = world.on('tick', () => world.move(body, 0, 0));
    for (const x of [2, 4]) world.openDoor(x, 1);
    run(world, 600);
    expect([gapOf(world, 2, 1), gapOf(world, 4, 1)]).toEqual([1, 1]);
    guard.x = 3.5;
    stop();
    run(world, 40);
    expect([gapOf(world, 2, 1), gapOf(world, 4, 1)]).toEqual([0, 0]);
  });

  test('that is locked names its key, and opens once that is picked up', () => {
    const sprites = [{ x: 1.5, y: 1.5, texture: '#ffff00', key: 'gold' }];
    const world = corridor('...D.', door({ key: 'gold' }), { sprites, start: { x: 3.5, y: 1.5, heading: 90 } });
    const [doors, keys] = [record(world, 'door'), record(world, 'key')];
    run(world, 60, { use: true });
    expect(doors).toEqual([{ x: 4, y: 1, state: 'locked', key: 'gold' }]);
    run(world, 60, { forward: -1 });
    expect(keys).toEqual([{ key: 'gold', sprite: sprites[0] }]);
    expect(world.level.sprites).toEqual([]);
    run(world, 60, FORWARD);
    run(world, 60, { forward: 1, use: true });
    expect(world.pose.x).toBe(6 - R);
  });

  test('may be replaced by a handler of its own event', () => {
    const world = corridor('.D.');
    world.on('door', ({ x, y }) => world.setCell(x, y, { tag: 'gone' }));
    run(world, 400, { use: true });
    expect(world.getCell(2, 1)).toEqual({ tag: 'gone' });
    expect(world.openDoor(2, 1)).toBe(false);
  });
});

describe('use', () => {
  const rows = ['#####', '#...#', '##D##', '#...#', '#...#', '#...#', '#####'];

  test.each([
    [2.5, 4.2, 0, true],
    [2.5, 3.3, 55, true],
    [1.7, 3.3, 10, true],
    [2.5, 5.5, 0, false],
    [2.5, 3.3, 180, false],
    [2.5, 2.75, 180, false],
  ])('from (%f, %f) at heading %i opens the door: %s', (x, y, heading, opens) => {
    const world = worldOf(rows, [x, y, heading]);
    const events = record(world, 'door');
    world.use();
    expect(events.length).toBe(opens ? 1 : 0);
  });

  test('reaches through a panel that bodies go through, and no other', () => {
    const opens = [false, true].map((solid) => {
      const world = corridor('.|D.', { '|': { panel: { texture: '#ffffff', axis: 'y', solid } } });
      run(world, 60, { use: true });
      return gapOf(world, 3, 1);
    });
    expect(opens).toEqual([1, 0]);
  });

  test('tells of the wall in reach, and of nothing else', () => {
    const world = corridor('...S.', { S: { wall: '#ffffff', tag: 'exit' } });
    const events = record(world, 'use');
    expect(world.use()).toBe(false);
    world.pose = { x: 3.5, y: 1.5, heading: 90 };
    expect(world.use()).toBe(true);
    expect(events).toEqual([{ x: 4, y: 1, tile: { wall: '#ffffff', tag: 'exit' } }]);
  });

  test('and jump are kept from a frame that is too short for a tick', () => {
    const world = corridor('.D.');
    world.advance(1 / 240, { use: true, jump: true });
    world.advance(1 / 60);
    expect(gapOf(world, 2, 1)).toBeGreaterThan(0);
    expect(world.player.z).toBeGreaterThan(0);
  });
});

describe('a pushwall', () => {
  const solids = (world) => [2, 3, 4, 5].filter((x) => world.geometryAt(x, 1).solid);

  test('covers two cells as it slides, and comes to rest as a plain wall', () => {
    const world = corridor('.Pf..', { f: { floor: '#00ff00' } });
    const events = record(world, 'push');
    world.use();
    run(world, 15);
    expect(world.geometryAt(2, 1).segments[0]).toEqual([2.25, 1, 3, 1]);
    expect(world.geometryAt(3, 1).segments[0]).toEqual([3, 1, 3.25, 1]);
    expect(world.castRay(world.player, 90).distance).toBe(0.75);
    run(world, 200, FORWARD);
    expect([2, 3, 4].map((x) => world.getCell(x, 1))).toEqual([{}, { floor: '#00ff00' }, { wall: '#ff0000' }]);
    expect(world.pose.x).toBe(4 - R);
    expect(events).toMatchObject([{ x: 2, y: 1 }]);
  });

  test('is drawn at an even speed, also from one cell to the next', () => {
    const world = corridor('.P...');
    world.use();
    world.advance(1 / 60);
    for (let frame = 1; frame < 280; frame++) {
      world.advance(1 / 144);
      const { cells, shapes } = sceneOf(world);
      const x = [2, 3].find((column) => shapes[cells[7 + column]].slab);
      expect(x + shapes[cells[7 + x]].slab.from).toBeCloseTo(2 + frame / 144, 6);
    }
  });

  test('four slide at once, each away from the player', () => {
    const world = worldOf(room(9), [4.5, 4.5]);
    const ways = [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ];
    for (const [dx, dy] of ways) world.setCell(4 + dx, 4 + dy, { wall: '#ff0000', push: 5 });
    for (const heading of [0, 90, 180, 270]) {
      world.pose = { x: 4.5, y: 4.5, heading };
      world.use();
    }
    run(world, 130);
    for (const [dx, dy] of ways) {
      expect([1, 2, 3].map((n) => world.geometryAt(4 + n * dx, 4 + n * dy).solid)).toEqual([false, false, true]);
    }
  });

  test.each(['#', 'D'])('does not start against %s', (next) => {
    const world = corridor(`.P${next}..`);
    const events = record(world, 'push');
    run(world, 100, { use: true });
    expect(events).toEqual([]);
    expect(world.getCell(2, 1).push).toBe(2);
  });

  test('does not turn a door that it slides past', () => {
    const world = worldOf(['.P...', '.D...', '.....'], [0.5, 0.5, 90]);
    const { segments } = world.geometryAt(1, 1);
    run(world, 130, { use: true });
    expect(world.geometryAt(3, 0).solid).toBe(true);
    expect(world.geometryAt(1, 1).segments).toEqual(segments);
  });

  test('waits for whoever is in its way', () => {
    const world = corridor('.P...');
    world.use();
    world.pose = { x: 3.75, y: 1.5, heading: 270 };
    run(world, 300);
    expect(world.castRay(world.player, 270).distance).toBe(R);
    run(world, 200, { forward: -1 });
    expect(solids(world)).toEqual([4]);
  });

  test.each([2, 3])('is taken away when cell %i is set as it slides', (x) => {
    const world = corridor('.P...');
    run(world, 20, { use: true });
    world.setCell(x, 1, { tag: 'new' });
    run(world, 200, FORWARD);
    expect(world.pose.x).toBe(6 - R);
    expect(world.getCell(x, 1)).toEqual({ tag: 'new' });
  });
});
