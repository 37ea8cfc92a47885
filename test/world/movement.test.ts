import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseLevel } from '../../src/formats/level/index.ts';
import { cameraFor } from '../../src/world/camera.ts';
import { World } from '../../src/world/index.ts';
import { sceneOf } from '../../src/world/world.ts';
import { corridor, R, record, room, run, worldOf } from './support.ts';

const { level: tutorial } = await parseLevel(readFileSync('src/app/levels/tutorial.json'));
const FORWARD = { forward: 1 };

function play(world, seconds, hertz, input) {
  for (let frame = 0; frame < seconds * hertz; frame++) world.advance(1 / hertz, input);
}

describe('at any frame rate', () => {
  test.each([10, 30, 60, 144])('10 s forward on the tutorial map at %i Hz stops at the north wall', (hertz) => {
    const world = new World(tutorial);
    play(world, 10, hertz, FORWARD);
    expect(world.pose).toEqual({ x: 12, y: 1 + R, heading: 0 });
  });

  test.each([0.3, 5])('one frame of %f s does not pass through a wall', (seconds) => {
    const world = new World(tutorial);
    world.pose = { x: 7.5, y: 9.3, heading: 0 };
    world.advance(seconds, FORWARD);
    expect(world.pose.y).toBe(9 + R);
  });

  test.each([30, 60, 144, 240])('2 s forward at %i Hz is 10 cells', (hertz) => {
    const world = worldOf(room(20), [10, 15]);
    play(world, 2, hertz, FORWARD);
    expect(world.pose.y).toBeCloseTo(5, 9);
    expect(world.time).toBe(2);
  });

  test('turning is 3 radians a second', () => {
    const world = worldOf(room(5), [2.5, 2.5]);
    play(world, 1, 144, { turn: 1 });
    expect((world.pose.heading * Math.PI) / 180).toBeCloseTo(3, 9);
  });
});

describe('walking', () => {
  test('forward and strafe together make 5 cells a second, ahead and to the right', () => {
    const world = worldOf(room(20), [10, 10]);
    run(world, 60, { forward: 1, strafe: 1 });
    expect(world.pose.x).toBeCloseTo(10 + 5 * Math.SQRT1_2, 9);
    expect(world.pose.y).toBeCloseTo(10 - 5 * Math.SQRT1_2, 9);
  });

  test('inputs are held to their range, and NaN is at rest', () => {
    const world = worldOf(room(20), [10, 10]);
    run(world, 60, { forward: 7, strafe: Number.NaN, turn: Number.NaN });
    expect(world.pose).toEqual({ x: 10, y: expect.closeTo(5, 9), heading: 0 });
  });

  test.each([1, 10, 45, 80])('sliding along a wall at %i° keeps all of the speed along it', (angle) => {
    const world = worldOf(room(20), [2.3, 1 + R, 90 - angle]);
    run(world, 120, FORWARD);
    expect(world.pose.y).toBe(1 + R);
    expect(world.pose.x).toBeCloseTo(2.3 + 10 * Math.cos((angle * Math.PI) / 180), 9);
  });

  test("a block's corner is rounded, neither cut nor stuck on", () => {
    const world = worldOf(['......', '......', '..#...', '......', '......', '......'], [2.1, 4.1, 45]);
    let nearest = Infinity;
    for (let i = 0; i < 40; i++) {
      world.tick(FORWARD);
      nearest = Math.min(nearest, Math.hypot(world.pose.x - 3, world.pose.y - 3));
    }
    expect(nearest).toBeCloseTo(R, 9);
    expect(world.pose.y).toBeLessThan(2.2);
  });

  test.each([134, 135, 136])('two blocks that touch at a corner stop a walk at heading %i', (heading) => {
    const world = worldOf(['######', '#.#..#', '##...#', '#....#', '#....#', '######'], [1.5, 1.5, heading]);
    run(world, 120, FORWARD);
    expect(world.pose).toMatchObject({ x: 2 - R, y: 2 - R });
  });

  test.each([
    [0, 1.5, R],
    [90, 3 - R, 1.5],
    [180, 1.5, 3 - R],
    [270, R, 1.5],
  ])('a map with no border holds a walk at heading %i', (heading, x, y) => {
    const world = worldOf(['...', '...', '...'], [1.5, 1.5, heading]);
    run(world, 120, FORWARD);
    expect(world.pose).toEqual({ x, y, heading });
  });

  test('after a million turns the camera is unit and perpendicular', () => {
    const world = worldOf(room(5), [2.5, 2.5]);
    for (let i = 0; i < 1e6; i++) world.advance(0, { yaw: 2.8647 });
    const { dirX, dirY, planeX, planeY } = cameraFor(world.pose.heading, 512, 384);
    expect(world.pose.heading).toBeCloseTo(2864700 % 360, 4);
    expect(Math.hypot(dirX, dirY)).toBeCloseTo(1, 14);
    expect(dirX * planeX + dirY * planeY).toBeCloseTo(0, 14);
  });

  test('entering cells and footfalls are told of', () => {
    const world = corridor('..t...', { t: { tag: 'trap' } });
    const [entered, steps] = [record(world, 'enter'), record(world, 'step')];
    run(world, 200, FORWARD);
    expect(entered.map(({ x }) => x)).toEqual([2, 3, 4, 5, 6]);
    expect(entered[1]).toEqual({ x: 3, y: 1, tile: { tag: 'trap' } });
    expect(steps).toHaveLength(3);
  });
});

describe('thin walls', () => {
  const panel = (fields) => ({ '|': { panel: { texture: '#ffffff', axis: 'y', ...fields } } });

  test.each([0, 0.2, 1])('one at offset %f stops the player a radius away', (offset) => {
    const world = corridor('..|..', panel({ offset }));
    run(world, 90, FORWARD);
    expect(world.pose.x).toBeCloseTo(3 + offset - R, 9);
  });

  test.each([{ solid: false }, { height: 0.2 }])('one with %o is walked through or over', (fields) => {
    const world = corridor('..|..', panel(fields));
    run(world, 90, FORWARD);
    expect(world.pose.x).toBe(6 - R);
  });

  test.each([
    ['nw-se', ['\\...', '.\\..', '..\\.', '...\\'], [0.5, 1.5, 90], ({ x, y }) => y - x],
    ['ne-sw', ['...\\', '..\\.', '.\\..', '\\...'], [0.5, 2.5, 90], ({ x, y }) => 4 - x - y],
  ])('a %s diagonal is slid along, across its joints', (axis, rows, at, across) => {
    const world = worldOf(rows, at, { '\\': { panel: { texture: '#ffffff', axis } } });
    run(world, 55, FORWARD);
    expect(across(world.pose) / Math.SQRT2).toBeCloseTo(R, 9);
    expect(world.pose.x).toBeGreaterThan(3);
  });
});

describe('the pose', () => {
  test('may touch a face, and stays there until the player moves', () => {
    const world = worldOf(room(5), [1, 2.5, 270]);
    run(world, 10);
    expect(sceneOf(world).eye).toEqual({ x: 1, y: 2.5, z: 0.5, heading: 270, pitch: 0 });
  });

  test.each([2, 2.5])('on a face at y = %f gives no way into the wall, and any way out', (y) => {
    for (let heading = 0; heading < 360; heading += 15) {
      const world = worldOf(room(7), [1, y, heading]);
      run(world, 20, FORWARD);
      expect(world.pose.x).toBeGreaterThanOrEqual(heading <= 180 ? 1.2499 : 1);
    }
  });

  test.each([
    [90, 6 - R],
    [270, 1 + R],
  ])('in a shut door can be left at heading %i', (heading, x) => {
    const world = corridor('..D..');
    world.pose = { x: 3.5, y: 1.5, heading };
    run(world, 60, FORWARD);
    expect(world.pose.x).toBe(x);
  });

  test('can be left when a program puts a block or a sprite on it', () => {
    const world = corridor('.....');
    world.addSprite({ x: 1.5, y: 1.5, texture: '#ffffff', solid: true });
    world.setCell(1, 1, { wall: '#ffffff' });
    run(world, 90, FORWARD);
    expect(world.pose.x).toBe(6 - R);
  });

  test('is refused outside the map, in a wall or when not a number, and nothing changes', () => {
    const world = worldOf(room(5), [2.5, 2.5]);
    const assign = (pose) => () => Object.assign(world, { pose });
    expect(assign({ x: -0.5, y: 2, heading: 0 })).toThrow('(-0.5, 2) is outside the map');
    expect(assign({ x: 4.5, y: 2, heading: 0 })).toThrow('inside the wall at cell (4, 2)');
    expect(assign({ x: 2, y: Number.NaN, heading: 0 })).toThrow('pose.y');
    expect(assign({ x: 2, y: 2, heading: Infinity })).toThrow('pose.heading');
    expect(world.pose).toEqual({ x: 2.5, y: 2.5, heading: 0 });
  });
});
