import { expect, test } from 'vitest';
import { decodeImage } from '../../src/formats/index.ts';
import { png, xpm } from './fixtures.ts';
import { bytesOf, pixel } from './open.ts';

const decode = (text) => decodeImage(bytesOf(text));

test.each([
  ['#1A2b3C', '1a2b3cff'],
  ['#fa0', 'ffaa00ff'],
  ['#1111222233ff', '112233ff'],
  ['1a2b3c', '1a2b3cff'],
  ['#001a2b3c', '1a2b3cff'],
  ['NONE s ground', '00000000'],
  ['green', '00ff00ff'],
  ['gray', 'bebebeff'],
  ['Grey50', '7f7f7fff'],
  ['light goldenrod', 'eedd82ff'],
  ['red3', 'cd0000ff'],
  ['no such colour', '000000ff'],
])('the colour %s', async (value, rgba) => {
  expect(pixel(await decode(xpm(value)), 0, 0)).toBe(rgba);
});

test('keys may be spaces and comment markers, and comments may hold quotes', async () => {
  const image = await decode(
    `// "9 9"\r\nchar *x[] = { /* "size" */ " 3 1 3 2 0 0 XPMEXT",\r\n"  \ts None c None", "/* m white c red", "// g #808080",\r\n"/*  //" };`,
  );
  expect([0, 1, 2].map((x) => pixel(image, x, 0))).toEqual(['ff0000ff', '00000000', '808080ff']);
});

test('a PNG is told by its bytes', async () => {
  expect(pixel(await decode(png([['01020380']])), 0, 0)).toBe('01020380');
});

test.each([
  [xpm('red').replace('"ab"', '"a"'), /row 1 is missing or cut short/],
  [xpm('red').replace('"ab"', '"az"'), /not declared/],
  [xpm('red').replace('2 1 2 1', '60000 60000 2 1'), /more than 16777216 pixels/],
  [xpm('red').replace('2 1 2 1', '4000 4000 2 1'), /shorter than/],
  ['plain text', /neither a PNG nor an XPM/],
])('a fault is named (%#)', async (text, message) => {
  await expect(decode(text)).rejects.toThrow(message);
});
