import type { Face, Level, Surface, Tile } from '../../world/level.ts';
import { STEPS } from '../build/map.ts';
import type { ExportedLevel } from '../entry.ts';
import { commonLosses, namesOf, usedTiles } from './losses.ts';

/** Each identifier's face: NO is seen when looking north. */
const WALL_KEYS: [key: string, file: string, face: Face][] = [
  ['NO', 'north', 'south'],
  ['SO', 'south', 'north'],
  ['WE', 'west', 'east'],
  ['EA', 'east', 'west'],
];

/** By the current subject's rules, so that a student's program accepts it. Doors are the bonus part's `D`. */
export function stringifyCub(level: Level): ExportedLevel {
  const { rows, walled } = closedRows(level);
  const tiles = usedTiles(level);
  const rooms = tiles.filter((tile) => !tile.wall && tile.tag !== 'void');
  const [floor, ceiling] = (['floor', 'ceiling'] as const).map((side) => commonest(level, side));
  const header = WALL_KEYS.map(([key, file]) => `${key} ./textures/${file}.xpm`).join('\n');
  const text = `${header}\n\nF ${rgbOf(level, floor)}\nC ${rgbOf(level, ceiling)}\n\n${rows.join('\n')}\n`;

  const facesOf = ({ wall }: Tile): string =>
    WALL_KEYS.map(([, , face]) => (typeof wall === 'object' ? wall[face] : wall)).join();
  const textured = [floor, ceiling].some((surface) => level.textures.has(surface));
  const { x, y, heading } = level.start;
  const dropped = namesOf({
    'wall images (it names four in ./textures)': true,
    'kinds of wall': new Set(tiles.filter((tile) => tile.wall).map(facesOf)).size > 1,
    'floor and ceiling surfaces (now one colour each)':
      textured || new Set(rooms.map((tile) => `${tile.floor} ${tile.ceiling}`)).size > 1,
    "doors' textures, locks and motion": tiles.some((tile) => tile.door),
    sprites: level.sprites.length > 0,
    ...commonLosses(level, tiles),
    'the exact start': x % 1 !== 0.5 || y % 1 !== 0.5 || heading % 90 !== 0,
    'open edges (now walled)': walled,
  });
  return { text, dropped };
}

/** Walls go outside any floor that touches the edge or the void, so that no floor is lost. */
function closedRows({ width, height, cells, tiles, start }: Level): { rows: string[]; walled: boolean } {
  const symbols = tiles.map((tile) => (tile.wall ? '1' : tile.door ? 'D' : tile.tag === 'void' ? ' ' : '0'));
  const startCell = Math.floor(start.y) * width + Math.floor(start.x);
  const facing = 'NESW'[Math.round(start.heading / 90) & 3];
  const symbolAt = (x: number, y: number): string => {
    if (x < 0 || y < 0 || x >= width || y >= height) return ' ';
    return y * width + x === startCell ? facing : symbols[cells[y * width + x]];
  };
  const isFloor = (x: number, y: number): boolean => !' 1'.includes(symbolAt(x, y));
  let walled = false;
  const closedAt = (x: number, y: number): string => {
    const symbol = symbolAt(x, y);
    if (symbol !== ' ') return symbol;
    const beside = STEPS.some(([dx, dy]) => isFloor(x + dx, y + dy));
    walled ||= beside;
    // Corners too, which some testers ask for.
    return beside || STEPS.some(([dx, dy]) => isFloor(x + dx + dy, y + dy - dx)) ? '1' : ' ';
  };
  let rows = Array.from({ length: height + 2 }, (_, y) =>
    Array.from({ length: width + 2 }, (_, x) => closedAt(x - 1, y - 1)).join(''),
  );
  if (rows.every((row) => row[0] === ' ')) rows = rows.map((row) => row.slice(1));
  return { rows: rows.map((row) => row.trimEnd()).filter((row) => row !== ''), walled };
}

function commonest({ cells, tiles, sky }: Level, side: 'floor' | 'ceiling'): Surface {
  const uses = new Uint32Array(tiles.length);
  for (let i = 0; i < cells.length; i++) uses[cells[i]]++;
  const areas = new Map<Surface | undefined, number>();
  tiles.forEach((tile, index) => {
    if (!tile.wall && tile.tag !== 'void') areas.set(tile[side], (areas.get(tile[side]) ?? 0) + uses[index]);
  });
  const surface = [...areas].sort((a, b) => b[1] - a[1])[0]?.[0];
  return (surface === 'sky' ? sky : surface) ?? '#000000';
}

/** A colour as it is, or a texture's mean. */
function rgbOf({ textures }: Level, surface: Surface): string {
  const data = textures.get(surface)?.frames[0].data;
  const channel = (index: number): number => {
    if (!data) return Number.parseInt(surface.slice(1 + 2 * index, 3 + 2 * index), 16) || 0;
    let sum = 0;
    for (let i = index; i < data.length; i += 4) sum += data[i];
    return Math.round((4 * sum) / data.length);
  };
  return [0, 1, 2].map(channel).join(',');
}
