import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMap, readMapHead } from '../../../src/formats/wolf3d/maps.ts';
import { Vswap } from '../../../src/formats/wolf3d/vswap.ts';
import { checkStart, open, sha256 } from './open.ts';

const ENEMIES = ['guard', 'officer', 'ss', 'dog', 'mutant', 'boss', 'ghost'];
const DEAD_GUARD = 124;

function find(folder, stem) {
  return join(folder, readdirSync(folder).find((name) => name.toUpperCase().startsWith(stem)) ?? stem);
}

export async function checkWolfLevel(folder, facts) {
  const path = find(folder, 'GAMEMAPS');
  const { runTag, slots } = readMapHead(readFileSync(find(folder, 'MAPHEAD')));
  const { walls, things } = readMap(readFileSync(path), slots[facts.index].offset, runTag);
  assert.deepEqual([walls, things].map(sha256), facts.planeSha256);

  const { level, summary, diagnostics, entry } = await open(path, facts.index);
  assert.deepEqual(diagnostics, []);
  assert.equal(entry.name, facts.name);
  const { start, ...counts } = summary;
  checkStart(start, facts);
  assert.deepEqual(counts, {
    width: facts.width,
    height: facts.height,
    walls: facts.wallCells,
    doors: facts.doorCells,
    pushwalls: facts.pushwallCells,
    sprites: facts.staticObjects + facts.enemies.hard + things.filter((code) => code === DEAD_GUARD).length,
  });
  assert.equal(level.sprites.filter(({ tag }) => ENEMIES.includes(tag)).length, facts.enemies.hard);
  const count = (test) => level.cells.filter((cell) => test(level.tiles[cell])).length;
  const doors = (...codes) => codes.reduce((sum, code) => sum + (facts.doorsByCode[code] ?? 0), 0);
  assert.deepEqual(
    [
      count(({ door }) => door?.axis === 'y'),
      count(({ door }) => door?.key === 'gold'),
      count(({ kind }) => kind === 21),
    ],
    [doors(90, 92, 94, 100), doors(92, 93), facts.elevatorSwitchCells],
  );
  assert.equal(count(({ tag }) => tag === 'exit') > 0, facts.elevatorSwitchCells > 0);
  if (doors(92, 93) > 0)
    assert.ok(
      level.sprites.some(({ key }) => key === 'gold'),
      'a locked door has no key',
    );
}

export function checkWolfPages(folder, facts) {
  const vswap = new Vswap(readFileSync(find(folder, 'VSWAP')));
  const upTo = (count) => Array.from({ length: count }, (_, index) => index);
  assert.equal(vswap.firstDoorPage, facts.doorPages[0]);
  assert.deepEqual(
    upTo(facts.spriteStart).filter((page) => !vswap.wall(page)),
    facts.wallPagesAbsent,
  );
  assert.equal(upTo(facts.spriteSlots).filter((number) => vswap.sprite(number)).length, facts.spritesPresent);
  for (const [number, opaque] of Object.entries(facts.opaquePixelsOfSprite)) {
    assert.equal(vswap.sprite(Number(number)).data.filter((byte, at) => at % 4 === 3 && byte).length, opaque);
  }
}
