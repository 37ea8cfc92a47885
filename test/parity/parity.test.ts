// The renderers agree on every hit and every byte of the canvas. TWINCAST_DRIVER picks the driver.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { writeOutput } from '../render/output.ts';
import { SCENES } from '../render/scenes.ts';
import { openModule } from '../support/browser.ts';
import { bundleModule } from '../support/site.ts';

const SEEDS = Number(process.env.TWINCAST_SEEDS ?? 640);
const BATCH = 80;
const SLOW = 600_000;
let browser;

beforeAll(async () => {
  browser = await openModule('test/parity/in-browser.ts');
});
afterAll(() => browser?.close());

async function expectEqual(name, ...args) {
  const mismatches = await browser.call(name, ...args);
  for (const { name, image } of mismatches)
    if (image) writeOutput(`difference-${name}`, { ...image, data: Uint8Array.from(image.data) });
  expect(mismatches.map(({ image: _, ...rest }) => rest)).toEqual([]);
}

describe('both renderers draw the same', () => {
  test.for(Object.keys(SCENES))('scene %s', (name) => expectEqual('scene', name, 512, 384, null));

  test.for([
    [1, 1, 30],
    [1, 2160, 120],
    [3840, 1, 30],
    [3, 3, 120],
    [390, 844, 90],
    [4096, 200, 120],
  ])('at %i×%i and %i°', async ([width, height, fov]) => {
    for (const name of ['tutorial-textured', 'heights', 'lights']) await expectEqual('scene', name, width, height, fov);
  });

  test.for([
    ['tutorial-textured', 30],
    ['lights', 120],
  ])('scene %s at 3840×2160 and %i°', { timeout: SLOW }, ([name, fov]) => expectEqual('scene', name, 3840, 2160, fov));

  test.for(Array.from({ length: Math.ceil(SEEDS / BATCH) }, (_, i) => i * BATCH))(
    'random worlds from seed %i',
    { timeout: SLOW },
    (first) => expectEqual('randomWorlds', first, BATCH),
  );

  test.for([
    [4096, 4096],
    [16_384, 1024],
    [96, 16_384],
  ])('on a map of %i×%i', ([width, height]) => expectEqual('largeMap', width, height));
  // Each size shares a floor's light among another number of columns.
  test.for([
    [640, 360],
    [1023, 575],
    [1920, 1080],
  ])('in the showcase at %i×%i, from each of its places', { timeout: SLOW }, (size) =>
    expectEqual('showcase', ...size),
  );
  test('with a texture of 2048×2048', () => expectEqual('largeTexture'));
  test('with 10,000 sprites and 256 lights', () => expectEqual('multitude'));
  test.for([0, 1, 2, 3, 4, 5, 6, 7, 12, 13])('as world %i is edited', (seed) => expectEqual('liveChanges', seed));
});

test("a build's shortened shaders draw the same in every scene", { timeout: SLOW }, async () => {
  const built = await openModule(await bundleModule('test/parity/in-browser.ts'));
  onTestFinished(built.close);
  for (const name of Object.keys(SCENES)) expect(await built.call('scene', name, 160, 120, null)).toEqual([]);
  expect(await built.call('showcase', 160, 90)).toEqual([]);
});

test('only what changed is uploaded', async () => {
  const { first, none, cell, sprite } = await browser.call('uploads');
  expect(first).toBeGreaterThan(10_000);
  expect(none).toBeLessThan(20);
  expect(cell - none).toBeGreaterThan(0);
  expect(cell - none).toBeLessThanOrEqual(17);
  expect(sprite).toBeLessThan(20);
});

test('a 3×3 map reads 1 to 9', async () => {
  expect(await browser.call('nineFloors')).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

describe('the comparison', () => {
  test('passes shaders that are left alone', async () => {
    expect(await browser.call('alteredShader', 'no such text', '')).toEqual({ stages: [], selfTest: true });
  });

  test('blames cast for an altered DDA', async () => {
    const result = await browser.call('alteredShader', 'error += speed.y;', 'error += speed.y + 65536;');
    expect(result).toEqual({ stages: [expect.stringContaining('cast')], selfTest: false });
  });

  test('blames shade for one altered bit of colour', async () => {
    const result = await browser.call('alteredShader', '= colorAt(pixel);', '= colorAt(pixel) ^ ivec3(0, 0, 1);');
    expect(result).toEqual({ stages: ['shade'], selfTest: false });
  });
});
