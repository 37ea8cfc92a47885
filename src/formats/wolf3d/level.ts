// A Wolfenstein map's two planes as a level.
import type { Level, Pose, Sprite, Tile } from '../../world/level.ts';
import { chooseStart, Palette, type TileMap, tileAt } from '../build/map.ts';
import { Fault, listOf, type Report } from '../report.ts';
import { Art } from './art.ts';
import type { WolfMap } from './maps.ts';
import { PALETTE } from './palette.ts';
import { thingOf } from './things.ts';
import type { Vswap } from './vswap.ts';

// Plane 0.
const ELEVATOR = 21;
const FIRST_DOOR = 90;
const LAST_DOOR = 101;
/** The ambush marker. It and the areas above it are floor. */
const FIRST_FLOOR = 106;
/** By half of a door's code above the first. The last lock is the elevator's, which needs no key. */
const LOCKS = [undefined, 'gold', 'silver', 'third', 'fourth', undefined];

// Plane 1.
const FIRST_START = 19;
const PUSHWALL = 98;
/** Patrol arrows, the pushwall and the end of an episode: none has a picture. */
const isMarker = (code: number): boolean => code >= 90 && code <= 99;

const FLOOR_COLOR = 0x19;
/** Palette indices by slot, in hexadecimal. Like the palette, they are in the game's program. */
const WOLF_CEILINGS =
  '1d1d1d1d1d1d1d1d1dbf4e4e4e1d8d4e1d2d1d8d1d1d1d1d1d2ddd1d1d98' +
  '1d9d2ddddd9d2d4d1ddd7d1d2d2dddd71d1d1d2d1d1d1d1ddddd7ddddddd';
const SPEAR_CEILINGS = '6f4f1ddedf2e7f9eae7f1ddedfdedfdee1dc2e1ddc';

export interface Setting {
  name: string;
  slot: number;
  /** Whether the files are those of Spear of Destiny. */
  spear: boolean;
  vswap: Vswap | undefined;
}

export function buildLevel(source: WolfMap, { name, slot, spear, vswap }: Setting, report: Report): Level {
  const art = new Art(vswap, report);
  const ceiling = (spear ? SPEAR_CEILINGS : WOLF_CEILINGS).slice(2 * slot, 2 * slot + 2) || '1d';
  const map = buildMap(source, { floor: PALETTE[FLOOR_COLOR], ceiling: PALETTE[Number.parseInt(ceiling, 16)] }, art);
  const sprites: Sprite[] = [];
  const unknown = new Set<number>();
  let start: Pose | undefined;
  source.things.forEach((code, cell) => {
    if (code === 0 || isMarker(code)) return;
    const place = { x: (cell % map.width) + 0.5, y: Math.floor(cell / map.width) + 0.5 };
    const thing = thingOf(code, spear);
    if (thing) sprites.push({ ...place, ...art.sprite(thing), ...thing.traits });
    else if (code >= FIRST_START && code < FIRST_START + 4) start = { ...place, heading: 90 * (code - FIRST_START) };
    else unknown.add(code);
  });
  if (unknown.size > 0) {
    report.warn('unknown-object', `Objects that the original game lacks are left out: codes ${listOf([...unknown])}.`);
  }
  art.reportGaps(report);
  return {
    name,
    ...map,
    textures: art.textures.all,
    start: settleStart(map, start, report),
    sprites,
    lights: [],
    // The game has its own darker pages for east and west faces.
    ...(vswap && { sideShade: 1 }),
  };
}

function buildMap({ width, height, walls, things }: WolfMap, room: Tile, art: Art): TileMap {
  const palette = new Palette<string>();
  const isFloor = (code: number | undefined): boolean => code === 0 || (code ?? 0) >= FIRST_FLOOR;
  const cells = walls.map((code, cell) => {
    if (isFloor(code)) return palette.indexOf('floor', () => room);
    if (code >= FIRST_DOOR && code <= LAST_DOOR) return palette.indexOf(`${code}`, () => doorTile(code, room, art));
    const push = things[cell] === PUSHWALL;
    // The switch is on the east and west faces. The same wall's other faces are the elevator's rails.
    const exit = code === ELEVATOR && (isFloor(walls[cell - 1]) || isFloor(walls[cell + 1]));
    return palette.indexOf(`${code} ${push} ${exit}`, () => ({
      wall: art.wall(code),
      kind: code,
      ...(push && { ...room, push: 2 }),
      ...(exit && { tag: 'exit' }),
    }));
  });
  return { width, height, cells, tiles: palette.tiles };
}

function doorTile(code: number, room: Tile, art: Art): Tile {
  const lock = (code - FIRST_DOOR) >> 1;
  const key = LOCKS[lock];
  const look = key ? 'locked' : lock === 0 ? 'plain' : 'elevator';
  return { ...room, door: { ...art.door(look, code % 2 === 0 ? 'y' : 'x'), ...(key && { key }) } };
}

function settleStart(map: TileMap, start: Pose | undefined, report: Report): Pose {
  if (!start) {
    report.warn('no-player', 'The level has no start, so an open cell was chosen.');
    return chooseStart(map);
  }
  const cell = { x: Math.floor(start.x), y: Math.floor(start.y) };
  if (!tileAt(map, cell.x, cell.y)?.wall) return start;
  throw new Fault('start-in-wall', `The start is inside the wall at cell (${cell.x}, ${cell.y}).`, { cell });
}
