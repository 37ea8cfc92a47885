// A level as a file that a person can read and go on editing.
import { builtinTexture } from '../../art/textures.ts';
import type { Bitmap, Level, Sprite, Texture, Tile } from '../../world/level.ts';
import { LevelError } from '../diagnostic.ts';
import { encodePng } from '../png.ts';
import { isBuiltin } from './builtin.ts';
import { DEFAULTS, type Defaults, INHERITED, type LegendEntry, type TextureEntry, VERSION } from './document.ts';
import { explain } from './explain.ts';
import { Faults } from './faults.ts';
import { LEVEL_SCHEMA, type Schema } from './schema.ts';
import { chooseSymbols } from './symbols.ts';
import { type Uses, validate } from './validate.ts';

export function writeLevel(level: Level): string {
  const { name, start, fog, ambient, sideShade, tiles } = level;
  const symbols = chooseSymbols(level);
  const defaults = commonFields(tiles);
  const document = known(
    {
      version: VERSION,
      name,
      start,
      sky: level.sky ?? (tiles.some((tile) => tile.ceiling === 'sky') ? null : undefined),
      fog,
      ambient,
      sideShade,
      symbolLength: symbols[0].length > 1 ? symbols[0].length : undefined,
      map: rowsOf(level, symbols),
      defaults: differences(defaults, DEFAULTS),
      legend: Object.fromEntries(tiles.map((tile, i) => [symbols[i], legendEntry(tile, defaults)])),
      sprites: level.sprites.map(withWholeFrame),
      lights: level.lights,
    },
    LEVEL_SCHEMA,
  ) as object;
  return layOut({ ...document, textures: declarations(level, check(level, { ...document, defaults })) });
}

/** A program may count frames in fractions. This is the frame that is drawn. */
function withWholeFrame(sprite: Sprite): Sprite {
  return sprite.frame === undefined ? sprite : { ...sprite, frame: Math.abs(sprite.frame | 0) };
}

/** Throws rather than give a file that won't open. Returns the surfaces in use. */
function check({ start, width, cells, tiles }: Level, document: object): Uses {
  const uses: Uses = new Map();
  const faults = new Faults();
  validate(document, faults, uses);
  const cell = { x: Math.floor(start.x), y: Math.floor(start.y) };
  if (tiles[cells[cell.y * width + cell.x]]?.wall !== undefined)
    faults.error('start-in-wall', ['start'], `is inside the wall at cell (${cell.x}, ${cell.y})`, { cell });
  if (faults.errors) throw new LevelError(explain(faults.list, undefined, 1));
  return uses;
}

/** A copy without the fields that a game has added to its sprites or tiles, which the reader would refuse. */
function known(value: unknown, schema: Schema): unknown {
  if (value === null || typeof value !== 'object') return value;
  const {
    items = {},
    properties,
    additionalProperties,
  } = schema.anyOf?.find(({ type }) => type === 'object') ?? schema;
  if (Array.isArray(value)) return value.map((item) => known(item, items));
  const fields = Object.entries(value).flatMap(([key, item]) => {
    const field = properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    return field ? [[key, known(item, field)]] : [];
  });
  return Object.fromEntries(fields);
}

/** A built-in texture that is in use under its own name needs no declaration. */
function declarations(level: Level, uses: Uses): Record<string, string | TextureEntry> {
  const entries = [...level.textures].map(([name, texture]) => [name, textureEntry(texture)] as const);
  const absent = [...uses.keys()]
    .filter((name) => !level.textures.has(name) && !isBuiltin(name))
    .map((name) => [name, 'missing']);
  return Object.fromEntries([...entries.filter(([name, entry]) => !(entry === name && uses.has(name))), ...absent]);
}

function rowsOf({ width, height, cells }: Level, symbols: string[]): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (tile) => symbols[tile]).join(''),
  );
}

/** For each field that `defaults` can give, the value that most tiles have. */
function commonFields(tiles: Tile[]): Defaults {
  const common = INHERITED.map((field) => {
    const counts = new Map<string, number>();
    for (const tile of tiles) {
      const value = JSON.stringify(tile[field] ?? null);
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const [value] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
    return [field, JSON.parse(value)];
  });
  return Object.fromEntries(common);
}

/** What has to be said on top of `base` to get `wanted`. */
function differences(wanted: Defaults, base: Defaults): Defaults {
  const differs = (field: keyof Defaults): boolean =>
    JSON.stringify(wanted[field] ?? null) !== JSON.stringify(base[field] ?? null);
  return Object.fromEntries(INHERITED.filter(differs).map((field) => [field, wanted[field] ?? null]));
}

function legendEntry(tile: Tile, defaults: Defaults): LegendEntry {
  const own = Object.entries(tile).filter(([field]) => !(field in defaults));
  return { ...Object.fromEntries(own), ...differences(tile, defaults) };
}

function sameFrames(a: Bitmap[], b: Bitmap[]): boolean {
  const same = (x: Bitmap, y: Bitmap): boolean =>
    x === y || (x.width === y.width && x.height === y.height && x.data.every((byte, i) => byte === y.data[i]));
  return a.length === b.length && a.every((frame, i) => same(frame, b[i]));
}

/** The built-in texture whose pictures this one has. Its `builtin` field alone may be out of date. */
function originalOf(texture: Texture): Texture | undefined {
  const original = builtinTexture(texture.builtin ?? '');
  return original && sameFrames(original.frames, texture.frames) ? original : undefined;
}

function textureEntry(texture: Texture): string | TextureEntry {
  const original = originalOf(texture);
  const changed = <T>(value: T | undefined, was: T | undefined, unset: T): T | undefined =>
    value === was ? undefined : (value ?? unset);
  const glow = changed(texture.glow, original?.glow, 0);
  const entry: TextureEntry = {
    image: original?.builtin ?? embed(texture.frames),
    fps: changed(texture.fps, original?.fps, 8),
    directions: changed(texture.directions, original?.directions, 1),
    glow: Array.isArray(glow) ? embed(glow) : glow,
  };
  const plain = (entry.fps ?? entry.directions ?? entry.glow) === undefined;
  return plain && typeof entry.image === 'string' ? entry.image : entry;
}

function embed(frames: Bitmap[]): string | string[] {
  const urls = frames.map((frame) => {
    const bytes = encodePng(frame);
    let binary = '';
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return `data:image/png;base64,${btoa(binary)}`;
  });
  return urls.length === 1 ? urls[0] : urls;
}

/** One line for each row, legend entry, sprite, light and texture. Sections that are empty are left out. */
function layOut(document: Record<string, unknown>): string {
  const lines = Object.entries(document).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (value === null || typeof value !== 'object') return [`  "${key}": ${inline(value)}`];
    const items = itemsOf(value);
    if (items.length === 0) return [];
    if (['start', 'fog', 'defaults'].includes(key)) return [`  "${key}": ${inline(value)}`];
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    return [`  "${key}": ${open}\n    ${items.join(',\n    ')}\n  ${close}`];
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

function itemsOf(value: object): string[] {
  if (Array.isArray(value)) return value.map(inline);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return fields.map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`);
}

function inline(value: unknown): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const items = itemsOf(value).join(', ');
  if (Array.isArray(value)) return `[${items}]`;
  return items ? `{ ${items} }` : '{}';
}
