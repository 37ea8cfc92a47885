import { describe, expect, test } from 'vitest';
import { corridor, room, run, worldOf } from './support.ts';

const at = (x, z) => ({ x, y: 1.5, z });
const texture = (...alphas) => ({
  frames: [{ width: alphas.length, height: 1, data: Uint8Array.from(alphas.flatMap((alpha) => [9, 9, 9, alpha])) }],
});

describe('a ray', () => {
  test.each([
    [0, 'south', { x: 2, y: 0 }],
    [90, 'west', { x: 4, y: 2 }],
    [180, 'north', { x: 2, y: 4 }],
    [270, 'east', { x: 0, y: 2 }],
  ])('at heading %i meets a %s face', (heading, face, cell) => {
    const world = worldOf(room(5), [2.5, 2.5]);
    const hit = world.castRay(world.player, heading);
    expect(hit).toMatchObject({ kind: 'wall', cell, face, distance: 1.5, sprite: null, point: { z: 0.5 } });
  });

  test('does not pass between blocks that touch at a corner', () => {
    const world = worldOf(['######', '#.#..#', '##...#', '#....#', '######'], [1.5, 1.5]);
    expect(world.castRay(world.player, 135).distance).toBeCloseTo(Math.SQRT1_2, 9);
    expect(world.lineOfSight(world.player, { x: 2.5, y: 2.5 })).toBe(false);
  });

  test('misses when it leaves the map or runs out of range', () => {
    const world = worldOf(['...#'], [0.5, 0.5]);
    expect(world.castRay(world.player, 270)).toBeNull();
    expect(world.castRay(world.player, 90, { range: 2 })).toBeNull();
    expect(world.castRay(world.player, 90, { range: 3 }).distance).toBe(2.5);
  });

  test('with a slope meets the floor and the ceiling, and escapes to the sky over a wall', () => {
    const world = corridor('....');
    expect(world.castRay(world.player, 90, { slope: -0.25 })).toMatchObject({ kind: 'floor', distance: 2 });
    expect(world.castRay(world.player, 90, { slope: 0.5 })).toMatchObject({ kind: 'ceiling', point: at(2.5, 1) });
    const outdoors = corridor('~~');
    expect(outdoors.castRay(outdoors.player, 90, { slope: 0.5 })).toBeNull();
  });

  test('goes through the gap of a half-open door only', () => {
    const world = corridor('.D.');
    world.use();
    run(world, 18);
    const kinds = [1.45, 1.55].map((y) => world.castRay({ x: 1.5, y }, 90).kind);
    expect(kinds).toEqual(['wall', 'door']);
  });

  test('stops at the nearest of the sprites that it is told to, within their width and before the wall', () => {
    const world = corridor('.....#.');
    const [far, near] = [
      { x: 5, y: 1.5 },
      { x: 4, y: 1.7, width: 0.5 },
      { x: 3, y: 1.8, width: 0.5 },
      { x: 2, y: 1.5, height: 0.4 },
      { x: 7.5, y: 1.5 },
    ].map((sprite) => world.addSprite({ ...sprite, texture: '#ffffff' }));
    const cast = (sprites) => world.castRay(world.player, 90, { sprites }).sprite;
    expect(cast(() => true)).toBe(near);
    expect(cast((sprite) => sprite !== near)).toBe(far);
    expect(cast((sprite) => sprite.x > 6)).toBeNull();
    expect(cast(undefined)).toBeNull();
  });

  test('from a place that is not a number is refused', () => {
    expect(() => corridor('.').castRay(at(Number.NaN), 0)).toThrow('from.x');
    expect(() => corridor('.').castRay(at(1.5), undefined)).toThrow('heading');
  });
});

describe('sight', () => {
  test.each([
    ['#0000ff80', true],
    ['#0000FFFF', false],
    ['#0000ff', false],
    ['grate', true],
    ['boards', false],
  ])('through a panel of %s: %s', (surface, seen) => {
    const textures = new Map(Object.entries({ grate: texture(255, 0), boards: texture(255, 255) }));
    const world = corridor('.|.', { '|': { panel: { texture: surface, axis: 'y' } } }, { textures });
    expect(world.lineOfSight(world.player, at(3.5))).toBe(seen);
    expect(world.castRay(world.player, 90).kind).toBe('panel');
    expect(world.castRay(world.player, 90, { seeThrough: true }).kind).toBe(seen ? 'wall' : 'panel');
  });

  test('goes over a low wall, both ways, until the player crouches', () => {
    const world = corridor('.l..', { l: { floorHeight: 0.45 } });
    const guard = { x: 4.5, y: 1.5, texture: '#ffffff' };
    const seen = () => [world.lineOfSight(guard, world.player), world.lineOfSight(world.player, guard)];
    expect(seen()).toEqual([true, true]);
    run(world, 30, { crouch: true });
    expect(seen()).toEqual([false, false]);
  });

  test('reaches a point on a wall, and none beyond it', () => {
    const world = corridor('..#.');
    expect([1.5, 3, 3.1, 4.5].map((x) => world.lineOfSight(world.player, at(x)))).toEqual([true, true, false, false]);
  });
});

test('a light sees from its own height above a raised floor, and is not a body', () => {
  const world = corridor('....', { '.': { floorHeight: 2, ceilingHeight: 3 } });
  const light = world.addLight(at(4.5, 0.5));
  expect(world.lineOfSight(light, world.player)).toBe(true);
  expect(world.castRay(light, 270).point.z).toBe(2.5);
  expect(world.lineOfSight({ ...light }, world.player)).toBe(false);
  expect(() => world.move(light, 0.1, 0)).toThrow('not a body');
});
