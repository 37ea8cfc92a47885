import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { png, STARTER } from './fixtures.ts';
import { drawing, open, pixel, tileAt } from './open.ts';
import { ahead } from './view.ts';

const [R, G, B, W, KEY] = ['ff0000', '00ff00', '0000ff', 'ffffff', 'ff00ff'];
/** Two tiles of 2×2, with a margin and spacing of 1. The first has four colours, the second a keyed-out half. */
const SHEET = png([
  [KEY, KEY, KEY, KEY, KEY, KEY, KEY],
  [KEY, R, G, KEY, B, KEY, KEY],
  [KEY, B, W, KEY, B, KEY, KEY],
  [KEY, KEY, KEY, KEY, KEY, KEY, KEY],
]);
const TILESET =
  'name="set" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="set.png" trans="ff00ff"/>';
const JSON_TILESET = { name: 'set', tilewidth: 2, tileheight: 2, margin: 1, spacing: 1, image: 'set.png' };
const GIDS = [1, 1, 1, 1, 1, 0, 0, 2, 1, 0, 0, 1, 1, 1, 1, 1];
const ROOM = ['1111', '1..2', '1..1', '1111'];
const RAW = new Uint8Array(Uint32Array.from(GIDS).buffer);
/** A Zstandard frame of one raw block. */
const ZSTD = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 64, 1, 2, 0]), RAW]);
const PACKED = { '': RAW, zlib: zlibSync(RAW), gzip: gzipSync(RAW, { filename: 'a' }), zstd: ZSTD };

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const props = (all) =>
  `<properties>${Object.entries(all)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;
const layer = (name, gids = GIDS, more = '') =>
  `<layer name="${name}" ${more}><data encoding="csv">${gids}</data></layer>`;
const objects = (...all) => `<objectgroup name="things">${all.join('')}</objectgroup>`;
const START = objects('<object class="start" x="3" y="3"/>');
const tmx = (body, tiles = '', more = 'orientation="orthogonal"') =>
  `<?xml version="1.0"?>\r\n<map ${more} width="4" height="4" tilewidth="2" tileheight="2">\r\n<tileset firstgid="1" ${TILESET}${tiles}</tileset>\r\n${body}</map>`;
const tmj = (walls, more = {}) =>
  JSON.stringify({
    width: 4,
    height: 4,
    tilewidth: 2,
    tileheight: 2,
    tilesets: [{ firstgid: 1, ...JSON_TILESET }],
    ...more,
    layers: [
      { type: 'tilelayer', name: 'walls', ...walls },
      { type: 'objectgroup', objects: [{ type: 'start', x: 3, y: 3 }] },
    ],
  });
const read = (text, more = {}) => open({ 'maps/a.tmx': text, 'maps/set.png': SHEET, ...more });
const texels = (level, surface) =>
  [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ].map(([x, y]) => pixel(level.textures.get(surface).frames[0], x, y).replace(/ff$/, ''));

describe('layer data', () => {
  const data = (attributes, content) =>
    tmx(`<layer name="Walls"><data ${attributes}>${content}</data></layer>${START}`);
  test.each([
    ['CSV', tmx(layer('walls') + START)],
    ['elements', data('', GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n'))],
    ['a JSON array', tmj({ data: GIDS })],
    ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
      [`Base64 ${compression}`, data(`encoding="base64" compression="${compression}"`, `\n  ${base64(bytes)}\n `)],
      [`JSON Base64 ${compression}`, tmj({ encoding: 'base64', compression, data: base64(bytes) })],
    ]),
    [
      'a hidden layer in a group of walls',
      tmx(`<group name="Walls"><group>${layer('a', GIDS, 'visible="0"')}</group></group>${START}`),
    ],
    ['an isometric map', tmx(layer('walls') + START, '', 'orientation="isometric"')],
  ])('%s', async (_, text) => {
    const { level, diagnostics } = await read(text);
    expect(diagnostics).toEqual([]);
    expect([drawing(level), level.start.x, level.start.y]).toEqual([ROOM, 1.5, 1.5]);
  });

  test('an infinite map is the box round its tiles, and objects move with it', async () => {
    const chunk = (x, gids) => `<chunk x="${x}" y="-1" width="3" height="4">${gids}</chunk>`;
    const chunks = chunk(-3, [0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1]) + chunk(0, [1, 1, 0, 0, 2, 0, 0, 1, 0, 1, 1, 0]);
    const body = `<layer name="walls"><data encoding="csv">${chunks}</data></layer>${objects('<object name="Player" x="-1" y="3"/>')}`;
    const { level } = await read(tmx(body, '', 'infinite="1"'));
    expect([drawing(level), level.start.x, level.start.y]).toEqual([ROOM, 1.5, 2.5]);
  });

  test('groups pass down offsets, and hide layers that have no role', async () => {
    const moved = `<group offsetx="2">${layer(
      'doors',
      GIDS.map((_, cell) => Number(cell === 9)),
    )}</group>`;
    const { level, diagnostics } = await read(
      tmx(`${layer('walls')}${moved}<group visible="0">${layer('notes')}</group>${START}`),
    );
    expect([drawing(level)[2], diagnostics]).toEqual(['1.D1', []]);
  });
});

describe('pictures', () => {
  test.each([
    ['plain', 0, [R, G, B, W]],
    ['horizontal', 8, [G, R, W, B]],
    ['vertical', 4, [B, W, R, G]],
    ['diagonal', 2, [R, B, G, W]],
    ['a quarter turn clockwise', 10, [B, R, W, G]],
    ["a hexagon's turn, which is ignored", 1, [R, G, B, W]],
  ])('flips: %s', async (_, flags, expected) => {
    const { level } = await read(tmx(layer('walls', GIDS.with(0, flags * 2 ** 28 + 1)) + START));
    expect(texels(level, tileAt(level, 0, 0).wall)).toEqual(expected);
  });

  test('a wall is not mirrored', async () => {
    const { level } = await read(tmx(layer('walls') + START));
    for (const heading of [0, 180]) expect(ahead(level, { x: 1.5, y: heading ? 1.5 : 2.5, heading })).toEqual([B, W]);
  });

  test('what is keyed out shows the floor under a wall, and nothing on a sprite', async () => {
    const { level } = await read(
      tmx(
        layer(
          'floor',
          GIDS.map(() => 1),
        ) +
          layer('walls') +
          START +
          objects('<object gid="2" x="4" y="6"/>'),
      ),
    );
    expect(texels(level, tileAt(level, 3, 1).wall)).toEqual([B, G, B, W]);
    expect(texels(level, level.sprites[0].texture)).toEqual([B, '00000000', B, '00000000']);
  });

  test('a tile keeps its animation', async () => {
    const tile =
      '<tile id="0"><animation><frame tileid="0" duration="250"/><frame tileid="1" duration="500"/></animation></tile>';
    const { level } = await read(tmx(layer('walls') + START, tile));
    expect(level.textures.get(tileAt(level, 0, 0).wall)).toMatchObject({ fps: 4, frames: { length: 3 } });
  });

  test('tilesets in other files: XML and JSON, a sheet and a collection', async () => {
    const references = '<tileset firstgid="1" source="../sets/a.tsx"/><tileset firstgid="2" source="../sets/b.tsj"/>';
    const { level, diagnostics } = await read(
      tmx(layer('walls', GIDS.with(0, 9)).replace(',2,', ',1,') + START).replace(/<tileset.*<\/tileset>/, references),
      {
        'maps/set.png': png([[W]]),
        'sets/a.tsx': `<tileset ${TILESET}</tileset>`,
        'sets/set.png': SHEET,
        'sets/b.tsj': JSON.stringify({ type: 'tileset', tilewidth: 2, tiles: [{ id: 7, image: 'one.png' }] }),
        'sets/one.png': png([
          [G, G],
          [G, R],
        ]),
      },
    );
    expect(diagnostics).toEqual([]);
    expect([0, 1].map((x) => texels(level, tileAt(level, x, 0).wall))).toEqual([
      [G, G, G, R],
      [R, G, B, W],
    ]);
  });
});

describe('objects', () => {
  test('a tile hangs from its bottom left, turns about it, and a shape hangs from its top left', async () => {
    const all = objects(
      '<object gid="2" x="2" y="6" width="1" height="4"/>',
      '<object gid="2" x="4" y="2" rotation="90"/>',
      '<object type="light" x="2" y="2" width="4" height="2"/>',
    );
    const { level } = await read(tmx(layer('walls') + START + all));
    expect(level.sprites).toMatchObject([
      { x: 1.25, y: 2, width: 0.5, height: 2 },
      { x: 2.5, y: 1.5, heading: 90 },
    ]);
    expect(level.lights).toEqual([{ x: 2, y: 1.5 }]);
  });

  test("a template gives its class, properties and its own tileset's tile", async () => {
    const { level, diagnostics } = await read(
      tmx(
        layer('walls') + START + objects(`<object template="t/door.tx" x="4" y="6">${props({ key: 'red' })}</object>`),
      ),
      {
        'maps/t/door.tx': `<template><tileset firstgid="5" source="../set.tsx"/><object type="door" gid="5">${props({ key: 'blue', Motion: 'rise' })}</object></template>`,
        'maps/set.tsx': `<tileset ${TILESET}</tileset>`,
      },
    );
    const { door } = tileAt(level, 2, 2);
    expect([diagnostics, door, texels(level, door.texture)]).toMatchObject([
      [],
      { key: 'red', motion: 'rise' },
      [R, G, B, W],
    ]);
  });

  test('map properties, in the JSON of before Tiled 1.2', async () => {
    const properties = { name: 'Old', sky: '#ff102030', fog: '#405060', fog_end: 9, sideShade: 'dark' };
    const { level, warnings } = await read(tmj({ data: GIDS }, { properties }));
    expect(level).toMatchObject({ name: 'Old', sky: '#102030', fog: { color: '#405060', end: 9 } });
    expect([tileAt(level, 1, 1).ceiling, warnings]).toEqual(['sky', ['bad-property']]);
  });

  test('the starter map uses the whole convention, with no warning', async () => {
    const { level, diagnostics, summary } = await open(STARTER);
    expect(diagnostics).toEqual([]);
    expect(summary).toMatchObject({ start: { x: 8.5, y: 11.5, heading: 0 }, doors: 2, pushwalls: 1, sprites: 8 });
    expect([tileAt(level, 12, 2), tileAt(level, 8, 8), tileAt(level, 7, 6), tileAt(level, 11, 9)]).toMatchObject([
      { floorHeight: 0.3, ceiling: 'sky' },
      { ceilingHeight: 1.25, ceiling: 'tiles-9' },
      { panel: { axis: 'x' } },
      { door: { key: 'gold' } },
    ]);
    expect([level.lights.length, level.sprites[0].key]).toEqual([3, 'gold']);
  });
});

describe('guesses', () => {
  const full = GIDS.map((gid) => (gid ? 1 : 2));
  const walls = ROOM.map((row) => row.replace('2', '1'));
  test.each([
    ['one layer', layer('Tile Layer 1'), '', /layer "Tile Layer 1"/],
    ['a layer over a full one', layer('a', full) + layer('b'), '', /layer "b"/],
    ['a telling name', layer('a', full) + layer('Collision') + layer('c', GIDS.with(5, 1)), '', /layer "Collision"/],
    ['a full layer', layer('a', full), '', /but tile 1/],
    ['solid tiles', layer('a', full), `<tile id="0">${props({ collides: true })}</tile>`, /marks as solid/],
  ])('%s', async (_, body, tiles, message) => {
    const { level, diagnostics } = await read(tmx(body, tiles));
    expect(drawing(level).map((row) => row.replace('2', '1'))).toEqual(walls);
    expect(diagnostics.find(({ code }) => code === 'guessed-walls').message).toMatch(message);
    expect(diagnostics.map(({ code }) => code)).toContain('guessed-start');
  });

  test('open country is under the sky, and a walled map is not', async () => {
    const ceilingOf = async (gids) => tileAt((await read(tmx(layer('a', gids)))).level, 1, 1).ceiling;
    expect([await ceilingOf(GIDS), await ceilingOf(GIDS.map((_, cell) => Number(cell === 10)))]).toEqual([
      'ceiling',
      'sky',
    ]);
  });

  test('a guessed wall gives way to the start', async () => {
    const { level, diagnostics } = await read(tmx(layer('a') + objects('<object name="spawn point" x="1" y="1"/>')));
    expect([drawing(level)[0], diagnostics[1].message]).toEqual(['.111', expect.stringMatching(/"spawn point"/)]);
  });

  test('a missing tileset or template only warns', async () => {
    const text = tmx(layer('walls') + START + objects('<object template="t.tx"/>')).replace(
      'firstgid="1"',
      'source="gone.tsx"',
    );
    const { level, warnings } = await read(text);
    expect([drawing(level), warnings]).toEqual([ROOM, ['missing-tileset', 'missing-template']]);
  });
});

describe('errors', () => {
  const packed = (compression, bytes) => tmj({ encoding: 'base64', compression, data: base64(bytes) });
  test.each([
    ['hexagonal', tmx('', '', 'orientation="hexagonal"'), { line: 2 }, /"hexagonal"/],
    ['staggered', tmj({}, { orientation: 'staggered' }), {}, /"staggered"/],
    ['too few tiles', tmx(layer('walls', GIDS.slice(1))), { line: 4, column: 1 }, /16 tiles, but holds 15/],
    ['a size past the limit', tmj({}, { width: 100_000 }), { code: 'too-large' }, /100000×4/],
    [
      'a layer past the limit',
      tmj({ width: 60_000, height: 60_000 }),
      { code: 'too-large', field: 'layers[0]' },
      /tiles/,
    ],
    ['data that unpacks to more', packed('zlib', zlibSync(new Uint8Array(1 << 22))), { code: 'bad-layer' }, /damaged/],
    ['a wrong checksum', packed('zlib', PACKED.zlib.with(-1, 0)), { code: 'bad-layer' }, /damaged/],
    ['another compression', packed('lzma', RAW), { code: 'bad-layer' }, /"lzma"/],
    [
      'a start in a wall',
      tmx(layer('walls') + START.replace('x="3"', 'x="0"')),
      { cell: { x: 0, y: 1 } },
      /inside the wall/,
    ],
    ['XML cut short', tmx(layer('walls')).slice(0, -20), { code: 'syntax', line: 4 }, /cut short/],
    ['JSON cut short', tmj({ data: GIDS }).slice(0, -20), { code: 'syntax', line: 1 }, /cut short/],
  ])('%s', async (_, text, fields, message) => {
    const { level, diagnostics } = await read(text);
    expect([level, diagnostics]).toMatchObject([null, [{ ...fields, message: expect.stringMatching(message) }]]);
  });
});
