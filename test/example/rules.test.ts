import { readFileSync } from 'node:fs';
import { parseLevel, World } from 'twincast';
import { expect, test } from 'vitest';
import { Rules } from '../../docs/example/game.ts';

const { level, diagnostics } = await parseLevel(readFileSync('docs/example/level.json'));
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
const headingTo = (a, b) => (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI;

/** Through the hall to the crypt, to the key, and back to the courtyard. */
const TO_HALL = [[12.5, 17.5]];
const TO_KEY = [...TO_HALL, [12.5, 14.5], [3.5, 14.5], [3.5, 13.5], [1.5, 13.5], [1.5, 9.5]];
const TO_KING = [...TO_KEY, ...TO_KEY.toReversed().slice(1, -1), [12.5, 6.5]];

function start() {
  return new Rules(new World(level));
}

/** Plays with the inputs that a person has: it walks the route, and if `armed`, stops to throw at what it can hit. */
function walk(rules, route, armed) {
  const { world } = rules;
  const { player } = world;
  const inSights = ({ sprite, speed }) =>
    speed && !world.castRay(player, headingTo(player, sprite), { range: distance(player, sprite) });
  for (const [x, y] of route) {
    for (let tick = 0; tick < 3600 && !rules.outcome; tick++) {
      const foes = armed ? [...rules.foes].filter(inSights).map(({ sprite }) => sprite) : [];
      const [target] = foes.sort((a, b) => distance(player, a) - distance(player, b));
      if (!target && distance(player, { x, y }) < 0.2) break;
      const yaw = headingTo(player, target ?? { x, y }) - player.heading;
      const shut = world.castRay(player, player.heading, { range: 1 })?.kind === 'door';
      world.tick({ yaw, forward: target ? -(distance(player, target) < 2) : 1, use: shut && tick % 2 === 0 });
      if (target) rules.fire();
    }
  }
}

function wait(rules, seconds) {
  rules.world.advance(seconds);
}

test('the level has no faults, and the ghosts sleep until they see the player', () => {
  const rules = start();
  wait(rules, 30);
  expect(diagnostics).toEqual([]);
  expect(rules.world.level.sprites).toEqual(level.sprites);
  expect(rules.health).toBe(6);
});

test('a player who fights, fetches the key and faces the king wins', () => {
  const rules = start();
  walk(rules, TO_KING, true);
  expect(rules.outcome).toBe('won');
  wait(rules, 5);
  expect(rules.world.level.lights).toHaveLength(level.lights.length);
});

test('a player who does not fight loses, and can then throw no more', () => {
  const rules = start();
  walk(rules, TO_HALL, false);
  wait(rules, 30);
  expect([rules.outcome, rules.health]).toEqual(['lost', 0]);
  rules.fire();
  expect(rules.world.level.sprites).toHaveLength(level.sprites.length);
});

test('ghosts open a shut door to get at the player', () => {
  const rules = start();
  const { world } = rules;
  world.pose = { x: 12.5, y: 14.5, heading: 0 };
  world.tick();
  world.pose = { x: 10.5, y: 22.5, heading: 0 };
  const doors = [];
  world.on('door', (event) => doors.push(event));
  wait(rules, 30);
  expect(doors[0]).toEqual({ x: 12, y: 19, state: 'opening' });
  expect(rules.outcome).toBe('lost');
});

test('a barrel takes the ghosts near it along', () => {
  const rules = start();
  const near = () => [...rules.foes].filter(({ sprite }) => distance(sprite, { x: 22.5, y: 11.5 }) < 1.1);
  expect(near().map(({ sprite }) => sprite.tag)).toEqual(['ghost', 'barrel']);
  rules.world.pose = { x: 23.5, y: 13.5, heading: 0 };
  rules.fire();
  wait(rules, 0.3);
  expect(near()).toEqual([]);
});

test('a heart is taken only by a player who is hurt', () => {
  const rules = start();
  const heal = (health) => {
    rules.health = health;
    for (const x of [10.5, 20.5]) {
      rules.world.pose = { x, y: x === 20.5 ? 18.5 : 22.5, heading: 0 };
      rules.world.tick();
    }
    return rules.health;
  };
  expect([heal(6), heal(3), heal(3)]).toEqual([6, 5, 3]);
});
