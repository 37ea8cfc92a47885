import { expect, test } from 'vitest';
import { mapExcerpt, textExcerpt } from '../../src/app/menu/excerpt.ts';
import { parseLevel } from '../../src/index.ts';
import { levelJson } from './levels.ts';

const marked = (excerpt) => excerpt.find((row) => row.marked);

test('marks the character, among the lines round it', () => {
  const excerpt = textExcerpt(
    [...'abcdefghij'].map((letter) => `${letter}123`),
    5,
    3,
  );
  expect(excerpt.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  expect(marked(excerpt)).toEqual({ number: 5, before: 'e1', marked: '2', after: '3' });
});

test('marks the whole line without a column, and a blank past the end of a line', () => {
  expect(marked(textExcerpt(['abc'], 1)).marked).toBe('abc');
  expect(marked(textExcerpt(['abc'], 1, 5))).toMatchObject({ before: 'abc ', marked: ' ' });
});

test('cuts long lines round the mark, and keeps their columns in line', () => {
  const line = (letter) => `${'1'.repeat(700)}${letter}${'1'.repeat(300)}`;
  const [above, row] = textExcerpt([line('A'), line('B')], 2, 701);
  expect(row.marked).toBe('B');
  expect(above.before.indexOf('A')).toBe(row.before.length);
  expect(above.before.length).toBeLessThan(60);
});

test('draws the map round a cell', async () => {
  const { level } = await parseLevel(levelJson(['#####', '#.D.#', '#####']));
  expect(mapExcerpt(level, { x: 3, y: 1 })).toEqual([
    { number: 0, before: '#####', marked: '', after: '' },
    { number: 1, before: '#.D', marked: '.', after: '#' },
    { number: 2, before: '#####', marked: '', after: '' },
  ]);
});
