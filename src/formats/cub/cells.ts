// The rules for the map: what its characters mean, and whether it is closed.
import type { Pose } from '../../world/level.ts';
import { type Place, quote, type Report } from '../report.ts';
import type { SceneMap } from './scene.ts';

/** What a cell holds. These are also the indices of the level's tiles. */
export const VOID = 0;
export const FLOOR = 1;
export const WALL = 2;
export const DOOR = 3;

export interface Cells {
  cells: Uint16Array;
  start: Pose | null;
  /** The indices of the cells that hold a sprite. */
  sprites: number[];
}

const SIDES = ['north', 'east', 'south', 'west'];

export function readCells(map: SceneMap, hasSprites: boolean, report: Report): Cells {
  const { rows, width } = map;
  const result: Cells = { cells: new Uint16Array(width * rows.length), start: null, sprites: [] };
  const warned = new Set<string>();
  let [walls, doors, starts] = [0, 0, 0];
  const warnOnce = (char: string, x: number, y: number): void => {
    if (warned.has(char)) return;
    warned.add(char);
    report.warn('unknown-map-character', describeCharacter(char), placeOf(map, x, y));
  };
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const char = row[x];
      let cell = FLOOR;
      if (char === '0') cell = FLOOR;
      else if (char === '1') {
        cell = WALL;
        walls++;
      } else if (char === ' ') cell = VOID;
      else if (char === 'D' || char === 'd') {
        cell = DOOR;
        doors++;
      } else if ('NESW'.includes(char)) {
        if (++starts === 1) result.start = { x: x + 0.5, y: y + 0.5, heading: 90 * 'NESW'.indexOf(char) };
        else if (!report.skips('multiple-players')) reportSecondStart(map, result.start as Pose, x, y, report);
      } else {
        if (char === '2') result.sprites.push(y * width + x);
        if (char === '\t' || char === '\u00a0') cell = VOID;
        if (char !== '2' || !hasSprites) warnOnce(char, x, y);
      }
      result.cells[y * width + x] = cell;
    }
  });
  if (starts === 0) {
    const hint = [...'nesw'].some((char) => warned.has(char)) ? ' It must be upper case.' : '';
    const message = `The map has no start. Put one N, S, E or W on the floor.${hint}`;
    report.error('no-player', message, { line: map.firstLine, column: 1 });
  }
  const start = starts === 1 ? result.start : null;
  const sprites = result.sprites.length;
  Object.assign(report.summary, { width, height: rows.length, start, walls, doors, pushwalls: 0, sprites });
  checkClosed(map, result.cells, report);
  return result;
}

function describeCharacter(char: string): string {
  if (char === '\t') return 'The map has a tab. It is taken as one space, so the rows may not line up as they look.';
  if (char === '\u00a0') return 'The map has a no-break space. It is taken as a space.';
  if (char === '2') return '"2" is a map character of the 2020 subject only. It is taken as a sprite.';
  return `${quote(char)} is not a map character of the subject. It is taken as floor.`;
}

function reportSecondStart(map: SceneMap, first: Pose, x: number, y: number, report: Report): void {
  const { line, column } = placeOf(map, Math.floor(first.x), Math.floor(first.y));
  const message = `The map has more than one start. The first is on line ${line}, column ${column}.`;
  report.error('multiple-players', message, placeOf(map, x, y));
}

/** Every cell is tested, reachable or not, as the subject's testers do. */
function checkClosed(map: SceneMap, cells: Uint16Array, report: Report): void {
  const { rows, width } = map;
  const isVoid = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= rows.length || cells[y * width + x] === VOID;
  const leakingRows = new Set<number>();
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const cell = cells[y * width + x];
      if (cell === VOID || cell === WALL) continue;
      const side = isVoid(x, y - 1) ? 0 : isVoid(x + 1, y) ? 1 : isVoid(x, y + 1) ? 2 : isVoid(x - 1, y) ? 3 : -1;
      if (side >= 0) {
        if (report.skips('map-open')) continue;
        leakingRows.add(y);
        const blank = rows[y + side - 1] === '' && side % 2 === 0 ? ', where a blank line cuts the map' : '';
        const message = `The map is open: the ${quote(row[x])} in cell (${x}, ${y}) has no wall to its ${SIDES[side]}${blank}.`;
        report.error('map-open', message, placeOf(map, x, y));
      } else if (isVoid(x - 1, y - 1) || isVoid(x + 1, y - 1) || isVoid(x - 1, y + 1) || isVoid(x + 1, y + 1)) {
        if (report.skips('diagonal-gap')) continue;
        const message = `Cell (${x}, ${y}) touches the outside at a corner. Some testers reject that.`;
        report.warn('diagonal-gap', message, placeOf(map, x, y));
      }
    }
  });
  rows.forEach((row, y) => {
    if (row !== '' || rows[y - 1] === '' || leakingRows.has(y - 1)) return;
    const message = 'A blank line splits the map. Some testers reject that.';
    report.warn('blank-line-in-map', message, { line: map.firstLine + y, column: 1 });
  });
}

function placeOf({ firstLine, pitch }: SceneMap, x: number, y: number): Place {
  return { line: firstLine + y, column: x * pitch + 1, cell: { x, y } };
}
