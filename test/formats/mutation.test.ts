// Damaged copies of each format's files must give a playable level or a clear error.
import fc from 'fast-check';
import { gzipSync, zipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseLevel, stringifyLevel, World } from '../../src/index.ts';
import { CUB_ART, CUB_HEADER, STARTER, WOLF } from './fixtures.ts';
import { bytesOf, list } from './open.ts';

const RUNS = Number(process.env.TWINCAST_MUTATIONS ?? 100);
const CUB = { 'a.cub': `R 640 480\nS art/n.xpm\n${CUB_HEADER}  1111\n111021\n1ND001\n111111\n`, ...CUB_ART };
const GIDS = new Uint8Array(Uint32Array.of(1, 1, 1, 1, 0, 0x80000002, 1, 1, 1).buffer);
const chunk = (name, compression, bytes) => ({
  type: 'tilelayer',
  name,
  encoding: 'base64',
  compression,
  chunks: [{ x: -1, y: 0, width: 3, height: 3, data: Buffer.from(bytes).toString('base64') }],
});
const TMJ = JSON.stringify({
  infinite: true,
  tilewidth: 2,
  tileheight: 1,
  tilesets: [
    {
      firstgid: 1,
      tilewidth: 1,
      tileheight: 1,
      image: 'e.png',
      tiles: [{ id: 0, animation: [{ tileid: 1, duration: 90 }] }],
    },
  ],
  layers: [
    {
      type: 'group',
      offsetx: 0,
      layers: [chunk('a', 'gzip', gzipSync(GIDS, { mtime: 0 })), chunk('b', 'zlib', zlibSync(GIDS))],
    },
    chunk('c', 'zstd', [0x28, 0xb5, 0x2f, 0xfd, 0x20, 36, 0x21, 1, 0, ...GIDS]),
    {
      type: 'objectgroup',
      objects: [{ gid: 2, x: 0, y: 2, width: 2, rotation: 9, properties: [{ name: 'z', value: 1 }] }],
    },
  ],
});
const zipped = zipSync(Object.fromEntries(Object.entries(CUB).map(([path, each]) => [path, bytesOf(each)])), {
  mtime: '2020-01-01',
});
/** The starter map on a sheet of two texels, which is quicker to read. */
const TMX = {
  ...STARTER,
  'tiles.png': CUB_ART['art/e.png'],
  'tiles.tsj': String(STARTER['tiles.tsj']).replaceAll('64', '1'),
};

/** The files, and those among them to damage. */
const FIXTURES = {
  array: [
    {
      'a.c':
        '#define W 4\n/* map */ int m[][W] = {\n{1,1,1,1}, // top\n{1,0,0,2},\n{1,1,1,1}};\nint f[] = {1,1,1,1,0,1,1,1,1};',
    },
  ],
  strings: [{ 'a.py': `m = (\n'#####'\n'# @ #'\n"##D##"\n'#...#'\n'#####')` }],
  table: [{ 'a.csv': 'Title;;;\r\n1;1;1;1\r\n1;;0;2\r\n1;"N";0;1\r\n1;1;1;1\r\n' }],
  drawing: [{ 'a.txt': 'Cellar\n\n  ####\n###>.#\n#.D.B#\n######' }],
  cub: [CUB, ['a.cub']],
  images: [CUB, ['art/n.xpm', 'art/e.png']],
  tmx: [TMX, ['starter.tmx', 'tiles.tsj']],
  tmj: [{ 'a.tmj': TMJ, 'e.png': CUB_ART['art/e.png'] }, ['a.tmj']],
  wolf3d: [WOLF],
  own: [{ 'a.json': '{"version":1,"map":["####","#Nb#","####"],"lights":[{"x":1,"y":1}]}' }],
  zip: [{ 'a.zip': zipped }],
};

const insert = fc.oneof(
  fc.uint8Array({ maxLength: 2 }),
  fc
    .constantFrom(...'0129-.,;"\' \n[]{}<>/#', '\xff\xff', '9999', '999999999999', '1e999', 'null', '\r\n')
    .map((text) => Buffer.from(text, 'latin1')),
);
const edit = fc.record({
  share: fc.noBias(fc.nat(9999)),
  kind: fc.constantFrom('overwrite', 'overwrite', 'overwrite', 'insert', 'insert', 'remove', 'repeat', 'cut'),
  insert,
});

function damage(bytes, { share, kind, insert }) {
  // A long binary file has its tables at the start and its sprites at the end.
  const span = bytes.length > 20_000 ? 1500 : bytes.length;
  const offset = Math.floor((share / 10_000) * span);
  const at = share % 2 ? offset : bytes.length - 1 - offset;
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const rest = {
    overwrite: [insert, after.subarray(insert.length)],
    insert: [insert, after],
    remove: [after.subarray(1 + (share % 7))],
    repeat: [after.subarray(0, 40), after],
    cut: [],
  };
  return Buffer.concat([before, ...rest[kind]]);
}

test.each(Object.keys(FIXTURES))('%s', async (name) => {
  const [files, targets = Object.keys(files)] = FIXTURES[name];
  expect((await (await list(files))[0].load()).level).not.toBeNull();
  let refused = 0;
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  const survives = fc.asyncProperty(fc.constantFrom(...targets), edits, async (target, all) => {
    const entries = await list({ ...files, [target]: all.reduce(damage, bytesOf(files[target])) });
    expect(entries).not.toEqual([]);
    const { level, diagnostics } = await entries[0].load();
    expect(diagnostics.filter(({ code, message }) => code === 'internal' || message.length > 500)).toEqual([]);
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(level === null);
    if (!level) refused++;
    else new World((await parseLevel(await stringifyLevel(level))).level).tick({ forward: 1, use: true });
  });
  await fc.assert(survives, { seed: 5, numRuns: RUNS });
  expect(refused).toBeGreaterThan(0);
});
