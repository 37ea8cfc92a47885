import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILTIN_NAMES } from '../../src/art/names.ts';
import { Faults } from '../../src/formats/level/faults.ts';
import { LevelError, parseLevel } from '../../src/formats/level/index.ts';
import { LEVEL_SCHEMA } from '../../src/formats/level/schema.ts';
import { validate } from '../../src/formats/level/validate.ts';
import { World } from '../../src/world/index.ts';
import { FROZEN, loadFrozen } from './support.ts';

const doc = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
const published = JSON.parse(doc('level.schema.json'));
const conforms = new Ajv({ strictTypes: false }).compile(published);
const manual = doc('level-format.md');

function bare({ $ref, $schema, $defs, title, description, properties, anyOf, items, additionalProperties, ...rest }) {
  if ($ref) return bare(published.$defs[$ref.split('/').pop()]);
  return {
    ...rest,
    anyOf: anyOf?.map(bare),
    items: items && bare(items),
    additionalProperties: additionalProperties && bare(additionalProperties),
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, bare(field)])),
  };
}

function fieldsOf({ properties = {}, anyOf = [], items, additionalProperties }) {
  const children = [...Object.values(properties), ...anyOf, items, additionalProperties].filter(Boolean);
  return [...Object.keys(properties), ...children.flatMap(fieldsOf)];
}

function pathsIn(value, path = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

/** The frozen level with one value replaced, removed or renamed. */
const mutant = fc
  .tuple(
    fc.constantFrom(...pathsIn(JSON.parse(FROZEN))),
    fc.oneof(
      fc.constantFrom(undefined, 'rename', null, 0, -1, 0.5, 8, 17, 1e9, '', 'x', 'sky', '#abcdef', true, [], {}),
      fc.jsonValue({ maxDepth: 2 }),
    ),
  )
  .map(([path, value]) => {
    const level = JSON.parse(FROZEN);
    const owner = path.slice(0, -1).reduce((parent, key) => parent[key], level);
    const key = path.at(-1);
    if (value === 'rename') owner[`${key}s`] = owner[key];
    owner[key] = value === 'rename' ? undefined : value;
    return JSON.stringify(level, null, 1);
  });

test('docs/level.schema.json is the schema that the reader uses', () => {
  expect(bare(published)).toEqual(LEVEL_SCHEMA);
});

test('the reader and a standard validator agree on changed levels', () => {
  const verdicts = new Set();
  const property = fc.property(mutant, (text) => {
    const faults = new Faults();
    validate(JSON.parse(text), faults, new Map());
    // Only the reader looks into a surface that starts with #.
    fc.pre(!faults.list.some(({ problem }) => /colour.*not "#/.test(problem)));
    verdicts.add(faults.errors === 0);
    expect(faults.errors === 0).toBe(conforms(JSON.parse(text)));
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
  expect(verdicts.size).toBe(2);
});

test('a changed or cut file gives a level that plays, or faults with their lines', async () => {
  const place = fc.nat(FROZEN.length - 1);
  const typo = fc
    .tuple(place, fc.nat(3), fc.constantFrom('', ...'"\\,:{}[]09-e# \n\0é'))
    .map(([at, removed, typed]) => FROZEN.slice(0, at) + typed + FROZEN.slice(at + removed));
  const property = fc.asyncProperty(
    fc.oneof(
      mutant,
      typo,
      place.map((length) => FROZEN.slice(0, length)),
    ),
    async (text) => {
      const outcome = await parseLevel(text, loadFrozen).catch((error) => error);
      if (outcome.level) expect(new World(outcome.level).pose.x).toBe(outcome.level.start.x);
      else {
        expect(outcome).toBeInstanceOf(LevelError);
        expect(outcome.diagnostics.map(({ severity }) => severity)).toContain('error');
      }
      for (const { line, column } of outcome.diagnostics) expect(Math.min(line, column)).toBeGreaterThan(0);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 1500 });
});

test('the frozen level uses every field, and the manual names every field and built-in texture', () => {
  const fields = [...new Set(fieldsOf(LEVEL_SCHEMA))];
  expect(fields.filter((field) => !FROZEN.includes(`"${field}":`))).toEqual([]);
  const named = (word) => manual.includes(`\`${word}\``) || manual.includes(`\`"${word}"`);
  expect([...fields, ...BUILTIN_NAMES].filter((word) => !named(word))).toEqual([]);
});

test("the manual's levels conform, and read with no fault", async () => {
  const samples = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => text);
  expect(samples).toHaveLength(3);
  for (const text of samples) {
    expect(conforms(JSON.parse(text))).toBe(true);
    expect((await parseLevel(text)).diagnostics).toEqual([]);
  }
  const [, textures] = manual.match(/```text\n("textures".*?)```/s);
  expect(conforms(JSON.parse(`{ "version": 1, "map": ["N"], ${textures} }`))).toBe(true);
});
