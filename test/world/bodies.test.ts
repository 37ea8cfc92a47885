import { expect, test } from 'vitest';
import { corridor, R, record, room, run, worldOf } from './support.ts';

const barrel = (x, y, fields) => ({ x, y, texture: '#ffffff', solid: true, ...fields });

test('a solid sprite stops the player, and each contact is told of once', () => {
  const world = corridor('.....');
  const coin = world.addSprite(barrel(2.5, 1.5, { solid: false }));
  const block = world.addSprite(barrel(4.5, 1.5));
  world.addSprite(barrel(3.5, 1.5, { z: 0.8, height: 0.2 }));
  const touches = record(world, 'touch');
  run(world, 90, { forward: 1 });
  expect(world.pose.x).toBeCloseTo(4.5 - 0.3 - R, 9);
  run(world, 90, { forward: -1 });
  expect(touches.map(({ sprite }) => sprite)).toEqual([coin, block, coin]);
});

test('a body slides as the player does, and says whether its way was clear', () => {
  const world = worldOf(room(10), [8.5, 8.5]);
  const body = { x: 2, y: 2, radius: 0.4 };
  expect(world.move(body, 1, 0)).toBe(true);
  expect(world.move(body, 2, -2)).toBe(false);
  expect(body).toEqual({ x: expect.closeTo(5, 9), y: 1.4, radius: 0.4 });
});

test('a tiny, fast body does not pass through a door', () => {
  const world = corridor('...D...');
  const bullet = { x: 1.5, y: 1.5, radius: 0 };
  expect(world.move(bullet, 1000, 0)).toBe(false);
  expect(bullet.x).toBeCloseTo(4.49, 9);
});

test('a sprite is stopped by others, never by itself', () => {
  const world = corridor('.......');
  const [mover] = [barrel(2.5, 1.5), barrel(7.5, 1.5)].map((sprite) => world.addSprite(sprite));
  world.move(mover, 9, 0);
  expect(mover.x).toBeCloseTo(6.9, 9);
});

test('the player stops a solid body, and lets others pass', () => {
  const world = corridor('.....');
  const [guard, arrow] = [barrel(4, 1.5), barrel(4, 1.5, { solid: false })];
  for (const body of [guard, arrow]) world.move(body, -2.5, 0);
  expect([guard.x, arrow.x]).toEqual([expect.closeTo(1.5 + R + 0.3, 9), expect.closeTo(1.5, 9)]);
});

test('a walking sprite follows stairs, and a flying one keeps its height', () => {
  const step = (floorHeight) => ({ floorHeight, ceiling: 'sky' });
  const world = corridor('~abc', { a: step(0.25), b: step(0.5), c: step(0.75) });
  const walker = barrel(1.5, 1.5, { z: 0, solid: false });
  const flier = barrel(1.5, 1.5, { z: 0.6, height: 0.1, solid: false });
  for (const sprite of [walker, flier]) world.move(sprite, 9, 0);
  expect(walker).toMatchObject({ x: 4.7, z: 0 });
  expect(flier).toMatchObject({ x: 3.7, z: expect.closeTo(0.1, 9) });
});

test('a sprite that a program has just moved, grown or made solid is met where it is', () => {
  const world = worldOf(room(100), [1.5, 1.5]);
  const sprite = world.addSprite(barrel(90, 90, { solid: false }));
  const body = { x: 10, y: 10 };
  world.move(body, 1, 0);
  Object.assign(sprite, { x: 20, y: 10, radius: 4, solid: true });
  world.move(body, 20, 0);
  expect(body.x).toBeCloseTo(15.7, 9);
});

test('among 12,100 sprites that a program scatters before each tick, the player touches just those in reach', () => {
  const sprites = Array.from({ length: 12_100 }, () => barrel(0, 0, { solid: false }));
  const world = worldOf(room(72), [66, 66], {}, { sprites });
  const touches = record(world, 'touch');
  let before = [];
  let total = 0;
  for (let tick = 1; tick <= 20; tick++) {
    for (const [i, sprite] of world.level.sprites.entries()) {
      sprite.x = ((i * 0.618034 + tick * 0.37) % 1) * 72;
      sprite.y = ((i / 12_100 + tick * 0.29) % 1) * 72;
    }
    world.tick();
    const near = world.level.sprites.filter(({ x, y }) => Math.hypot(x - 66, y - 66) < 0.57);
    const touched = touches.splice(0).map(({ sprite }) => sprite);
    expect(new Set(touched)).toEqual(new Set(near.filter((sprite) => !before.includes(sprite))));
    before = near;
    total += touched.length;
  }
  expect(total).toBeGreaterThan(20);
});

test('in a crowd of 10,000, sprites that are moved far within one tick still meet each other', () => {
  const sprites = Array.from({ length: 10_000 }, (_, i) => barrel(2 + (i % 100), 20 + Math.floor(i / 100)));
  const world = worldOf(room(124), [120, 120], {}, { sprites });
  const [first, second] = [barrel(5, 5), barrel(50, 5)].map((sprite) => world.addSprite(sprite));
  world.move(first, 15, 0);
  world.move(second, -45, 0);
  expect(second.x).toBeCloseTo(20.6, 9);
});

test('a move that is not a number is refused', () => {
  const world = corridor('..');
  expect(() => world.move({ x: 1.5, y: 1.5 }, Number.NaN, 0)).toThrow('dx');
  expect(() => world.move({ x: 1.5 }, 0, 0)).toThrow('body.y');
});
