import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../../src/app/settings.ts';

/** Browsers hold settings like these. Never change the file: a new version gets a file of its own. */
const VERSION_1 = readFileSync(new URL('fixtures/settings-v1.json', import.meta.url), 'utf8');

function store(text) {
  const items = new Map(text === undefined ? [] : [['twincast.settings', text]]);
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return () => JSON.parse(items.get('twincast.settings'));
}

afterEach(() => vi.unstubAllGlobals());

test('settings of version 1 are read for ever', () => {
  store(VERSION_1);
  expect(loadSettings()).toMatchObject({
    level: 'tutorial',
    renderer: 'cpu',
    look: 'pico8',
    fov: 90,
    resolution: 0.5,
    sensitivity: 1.5,
    sound: false,
    minimap: false,
    hint: false,
  });
});

test.each([undefined, '', '{"version":1,"fov', 'null', '7', '[]', '{"fov":90}', '{"version":2,"fov":90}'])(
  'storage that holds %j gives the defaults',
  (text) => {
    store(text);
    expect(loadSettings()).toEqual(DEFAULT_SETTINGS);
  },
);

test('a damaged value costs only itself', () => {
  store(JSON.stringify({ version: 1, look: 'flat', fov: 500, renderer: 'tpu', sensitivity: '2', sound: null }));
  expect(loadSettings()).toEqual({ ...DEFAULT_SETTINGS, look: 'flat' });
});

test('saving writes the change, with a version, and keeps the rest', () => {
  const stored = store();
  saveSettings({ look: 'flat' });
  saveSettings({ fov: 80 });
  expect(stored()).toEqual({ version: 1, look: 'flat', fov: 80 });
});

test('storage that refuses gives the defaults, and saving says so', () => {
  const refuse = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
  expect(loadSettings()).toEqual(DEFAULT_SETTINGS);
  expect(saveSettings({ fov: 80 })).toBe(false);
});
