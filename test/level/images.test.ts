import { expect, test } from 'vitest';
import { builtinTexture } from '../../src/art/textures.ts';
import { parseLevel } from '../../src/formats/level/index.ts';
import { assemblePng, bitmap, png, ROOM, read, refusal } from './support.ts';

test.each([
  ['gone.png', 'was not found'],
  ['notes.txt', 'is not a PNG'],
  ['/a.png', 'is not a relative path'],
  ['\\\\host\\a.png', 'is not a relative path'],
  ['https://example.invalid/a.png', 'is not a relative path'],
])('%s gives the placeholder and a warning', async (path, reason) => {
  const files = { 'notes.txt': Buffer.from('private words'), '/a.png': png(1, 1) };
  const { level, diagnostics } = await read({ legend: { '#': path } }, files);
  expect(level.textures.get(path)).toBe(builtinTexture('missing'));
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'missing-image', field: 'legend["#"]' }]);
  expect(diagnostics[0].message).toContain(reason);
  expect(diagnostics[0].message).not.toContain('private');
});

test('a loadFile that rejects counts as a missing file', async () => {
  const loadFile = () => Promise.reject(new Error('no such file'));
  const { diagnostics } = await parseLevel({ version: 1, map: ROOM, sky: 'a.png' }, { loadFile });
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'missing-image' }]);
});

test('a file is loaded once, and a Windows path works', async () => {
  const asked = [];
  const loadFile = async (path) => asked.push(path) && png(2, 2);
  const textures = { a: 'art\\a.png', b: { image: ['art\\a.png', 'art\\a.png'] } };
  const { level } = await parseLevel({ version: 1, map: ROOM, textures }, { loadFile });
  expect(asked).toEqual(['art/a.png']);
  expect(level.textures.get('b').frames).toEqual([bitmap(2, 2), bitmap(2, 2)]);
});

test("a level's own texture replaces the built-in one of that name", async () => {
  const { level } = await read({ textures: { brick: 'a.png' } }, { 'a.png': png(2, 3) });
  expect(level.textures.get('brick')).toEqual({ frames: [bitmap(2, 3)] });
});

test('an image over 2048 a side is averaged down, with a warning, and hidden colours do not bleed', async () => {
  const wide = png(4096, 2, (x, y) => (x % 2 ? [255, 0, 0, 0] : [0, 100 * y, 200, 255]));
  const { level, diagnostics } = await read({ sky: 'a.png' }, { 'a.png': wide });
  expect(level.textures.get('a.png').frames).toEqual([bitmap(2048, 1, () => [0, 50, 200, 128])]);
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'image-scaled', field: 'sky' }]);
});

test('a wide sheet of small frames is not scaled', async () => {
  const { level, diagnostics } = await read(
    { textures: { a: { image: 'a.png', columns: 4 } } },
    { 'a.png': png(4096, 1) },
  );
  expect(diagnostics).toEqual([]);
  expect(level.textures.get('a').frames.map(({ width }) => width)).toEqual([1024, 1024, 1024, 1024]);
});

test('one mask serves every frame', async () => {
  const entry = { image: ['a.png', 'a.png'], glow: 'a.png' };
  const { level } = await read({ textures: { a: entry } }, { 'a.png': png(1, 1) });
  expect(level.textures.get('a').glow).toHaveLength(2);
});

test.each([
  [{ image: 'a.png', columns: 4 }, 'bad-sheet', 'is 6x2 pixels'],
  [{ image: 'a.png', columns: 3, directions: 8 }, 'bad-sheet', 'multiple of 8'],
  [{ image: 'a.png', glow: ['a.png', 'a.png'] }, 'bad-sheet', '2 masks for 1'],
  [{ image: 'brick', columns: 2 }, 'bad-sheet', 'built in'],
  ['cut.png', 'bad-image', 'damaged or cut short'],
  ['data:image/png;base64,***', 'bad-image', 'not valid base64'],
  ['huge.png', 'too-large', '30000x30000 pixels'],
  [{ image: Array(9).fill('big.png') }, 'too-large', 'texels'],
  [{ image: Array(6000).fill('a.png'), columns: 6, rows: 2 }, 'too-large', 'frames'],
])('texture fault %#', async (entry, code, message) => {
  const files = {
    'a.png': png(6, 2),
    'cut.png': png(6, 2).subarray(0, 50),
    'huge.png': assemblePng({ width: 30_000, height: 30_000 }, [0]),
    'big.png': assemblePng({ width: 2048, height: 2048, depth: 1, colorType: 0 }, new Uint8Array(257 * 2048)),
  };
  expect(await refusal(read({ textures: { a: entry } }, files))).toMatchObject([
    { code, field: expect.stringMatching(/^textures\.a/), message: expect.stringContaining(message) },
  ]);
});
