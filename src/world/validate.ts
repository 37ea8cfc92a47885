import type { Level, Light, Sprite, Tile } from './level.ts';
import { LIMITS } from './limits.ts';

/** Cells a second. In one tick a floor then moves less than a step, so it carries whoever stands on it. */
export const MAX_CELL_SPEED = 16;

type Ranges = Record<string, readonly [min: number, max: number]>;

const HEIGHT = [-LIMITS.height, LIMITS.height] as const;
const SIZE = [0, LIMITS.height] as const;
const SHARE = [0, 1] as const;
const WAIT = [0, Infinity] as const;
const SPEED = [0.001, MAX_CELL_SPEED] as const;

export function checkNumber(name: string, value: unknown, min = -Infinity, max = Infinity): void {
  if (Number.isFinite(value) && (value as number) >= min && (value as number) <= max) return;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of at least ${min}` : '';
  throw new RangeError(`${name} must be a finite number${range}, not ${value}`);
}

/** Checks those of the fields that are present. */
function checkRanges(name: string, owner: object | undefined, ranges: Ranges): void {
  for (const field in ranges) {
    const value = (owner as Record<string, unknown> | undefined)?.[field];
    if (value !== undefined) checkNumber(`${name}.${field}`, value, ...ranges[field]);
  }
}

function checkChoice(name: string, value: unknown, choices: string[]): void {
  if (!choices.includes(value as string)) throw new RangeError(`${name} must be ${choices.join(' or ')}, not ${value}`);
}

export function isColor(surface: string): boolean {
  return /^#([\da-f]{6}|[\da-f]{8})$/i.test(surface);
}

function checkColor(name: string, color: string | undefined): void {
  if (color !== undefined && !isColor(color)) throw new RangeError(`${name} must be a colour, #rrggbb, not ${color}`);
}

export function checkCount(what: string, count: number, max: number): void {
  if (count > max) throw new RangeError(`A level holds at most ${max} ${what}, not ${count}`);
}

export function checkHeights(name: string, target: object): void {
  checkRanges(name, target, { floorHeight: HEIGHT, ceilingHeight: HEIGHT, roofHeight: HEIGHT, speed: SPEED });
}

export function checkTile(name: string, tile: Tile): void {
  if (typeof tile !== 'object' || !tile) throw new RangeError(`${name} must be an object, not ${tile}`);
  const { wall, door, panel, lift } = tile;
  if ([wall, door, panel].filter(Boolean).length > 1) {
    throw new RangeError(`${name} may have only one of wall, door and panel`);
  }
  checkHeights(name, tile);
  checkRanges(name, tile, { push: [0, LIMITS.mapSide], ambient: SHARE });
  checkRanges(`${name}.door`, door, { wait: WAIT });
  checkRanges(`${name}.panel`, panel, { offset: SHARE, height: [0, 2 * LIMITS.height] });
  checkRanges(`${name}.lift`, lift, { speed: SPEED, wait: WAIT });
  checkChoice(`${name}.door.axis`, door?.axis ?? 'x', ['x', 'y']);
  checkChoice(`${name}.door.motion`, door?.motion ?? 'slide', ['slide', 'split', 'rise']);
  if (panel) checkChoice(`${name}.panel.axis`, panel.axis, ['x', 'y', 'nw-se', 'ne-sw']);
  if (lift) checkNumber(`${name}.lift.to`, lift.to, ...HEIGHT);
}

export function checkPoint(name: string, point: { x: number; y: number; z?: number }): void {
  // The names are put together only on failure, since every move and ray comes through here.
  if (Number.isFinite(point.x + point.y) && (point.z === undefined || Number.isFinite(point.z))) return;
  checkNumber(`${name}.x`, point.x);
  checkNumber(`${name}.y`, point.y);
  checkNumber(`${name}.z`, point.z);
}

export function checkSprite(name: string, sprite: Sprite): void {
  checkPoint(name, sprite);
  if (typeof sprite.texture !== 'string') throw new RangeError(`${name}.texture must be a texture's name or a colour`);
  checkNumber(`${name}.heading`, sprite.heading ?? 0);
  checkRanges(name, sprite, { z: HEIGHT, width: SIZE, height: SIZE, radius: SIZE, glow: SHARE });
}

export function checkLight(name: string, light: Light): void {
  checkPoint(name, light);
  checkColor(`${name}.color`, light.color);
  checkRanges(name, light, { z: HEIGHT, radius: [0, LIMITS.lightRadius], intensity: [0, 4], flicker: SHARE });
}

/** Everything but the cells' values and the start, which are checked as they are put to use. */
export function checkLevel(level: Level): void {
  if (!level?.cells) throw new TypeError('This is not a Level. For a level file, use (await parseLevel(file)).level');
  const { width, height, cells, tiles, sprites, lights } = level;
  checkColor('ambient', level.ambient);
  checkColor('fog.color', level.fog?.color);
  checkNumber('width', width, 1, LIMITS.mapSide);
  checkNumber('height', height, 1, LIMITS.mapSide);
  checkCount('cells', width * height, LIMITS.mapCells);
  if (width % 1 || height % 1 || cells.length !== width * height) {
    throw new RangeError(`cells has ${cells.length} entries, which is not ${width} by ${height}`);
  }
  checkCount('tiles', tiles.length, LIMITS.tiles);
  checkCount('sprites', sprites.length, LIMITS.sprites);
  checkCount('lights', lights.length, LIMITS.lights);
  for (const [i, tile] of tiles.entries()) checkTile(`tiles[${i}]`, tile);
  for (const [i, sprite] of sprites.entries()) checkSprite(`sprites[${i}]`, sprite);
  for (const [i, light] of lights.entries()) checkLight(`lights[${i}]`, light);
}
