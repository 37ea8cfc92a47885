import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test } from 'vitest';
import { Autosave } from '../../src/app/lab/autosave.ts';
import { Drafts, draftOrigins } from '../../src/app/lab/drafts.ts';
import { readShareLink } from '../../src/app/lab/share.ts';
import { expectFrozenLevel, levelOf, room } from './levels.ts';

const POSE = { x: 2.25, y: 1.5, heading: 33 };
let drafts;
let level;

beforeEach(async () => {
  globalThis.indexedDB = new IDBFactory();
  drafts = await Drafts.open();
  level = await levelOf(room(5));
});

/** A browser tab at work on a level, whose edits are changes of name. */
function tab(start, store = drafts) {
  const work = { ...start };
  const warnings = [];
  const source = {
    level: work,
    take: () => ({ level: { ...work }, pose: POSE }),
    report: (text) => text && warnings.push(text),
  };
  const autosave = new Autosave(Promise.resolve(store), source, draftOrigins.get(start));
  async function edit(name) {
    work.name = name;
    autosave.changed();
    await autosave.write();
  }
  return { autosave, warnings, edit };
}

const names = async () => (await drafts.list()).map((entry) => entry.about?.name ?? entry.fault).sort();
const reopen = async ({ autosave }) => (await drafts.load(autosave.id)).level;

async function putRaw(id, about, stored) {
  const database = await openDB('twincast-drafts');
  await database.put('about', about, id);
  await database.put('levels', stored, id);
}

test('work on another level leaves a draft alone', async () => {
  const first = tab(level);
  await first.edit('first');
  await tab(level).edit('second');
  expect(await names()).toEqual(['first', 'second']);
  expect(await readShareLink(`#draft=${first.autosave.id}`)).toEqual({
    level: { ...level, name: 'first' },
    pose: POSE,
    draft: true,
  });
});

test('going on with a draft replaces it, and its old address still leads there', async () => {
  const before = tab(level);
  await before.edit('before');
  await tab(await reopen(before)).edit('after');
  expect(await names()).toEqual(['after']);
  expect((await reopen(before)).name).toBe('after');
});

test.each([
  ['first', 'second'],
  ['second', 'first'],
])('two tabs on one draft both keep their work, when the %s writes before the %s', async (...order) => {
  const first = tab(level);
  await first.edit('shared');
  const tabs = { first, second: tab(await reopen(first)) };
  for (const name of order) await tabs[name].edit(name);
  expect(await names()).toEqual(['first', 'second']);
  for (const name of order) expect((await reopen(tabs[name])).name).toBe(name);
});

test('damaged and newer entries are listed, refused and deleted, and harm no other', async () => {
  await tab(level).edit('good');
  const [{ about }] = await drafts.list();
  await putRaw('a.a', 'rubbish', null);
  await putRaw('b.b', { version: 2 }, level);
  await putRaw('c.c', { ...about, name: 'cut' }, { ...level, cells: level.cells.slice(3) });
  expect(await names()).toEqual(['This draft is damaged.', 'This draft was saved by a newer Twincast.', 'cut', 'good']);
  await expect(drafts.load('a.a')).rejects.toThrow('damaged');
  await expect(drafts.load('b.b')).rejects.toThrow('newer');
  await expect(drafts.load('c.c')).rejects.toThrow('“cut” is damaged');
  await expect(drafts.load('d.d')).rejects.toThrow('not in this browser');
  for (const id of ['a.a', 'b.b', 'c.c']) await drafts.remove(id);
  expect(await names()).toEqual(['good']);
});

test('full storage warns once, keeps the older draft, and recovers', async () => {
  const earlier = tab(level);
  await earlier.edit('earlier');
  let full = true;
  const store = {
    save: (...all) => (full ? Promise.reject(new DOMException('', 'QuotaExceededError')) : drafts.save(...all)),
    remove: (...all) => drafts.remove(...all),
  };
  const later = tab(await reopen(earlier), store);
  await later.edit('one');
  await later.edit('two');
  expect(later.warnings).toEqual([expect.stringContaining('storage is full')]);
  expect([later.autosave.atRisk, await names()]).toEqual([true, ['earlier']]);
  full = false;
  await later.autosave.write();
  expect([later.autosave.atRisk, await names()]).toEqual([false, ['two']]);
});

test('a version 1 draft, as it lies in the database, still opens', async () => {
  const types = { Uint8Array, Uint16Array, Map };
  const text = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8');
  const frozen = JSON.parse(text, (_, value) => (value?.type in types ? new types[value.type](value.items) : value));
  globalThis.indexedDB = new IDBFactory();
  const database = await openDB(frozen.database, frozen.version, {
    upgrade(created) {
      for (const [store, record] of Object.entries(frozen.stores))
        created.createObjectStore(store).put(record, frozen.key);
    },
  });
  database.close();
  expectFrozenLevel(await readShareLink(frozen.address));
});
