// Gives a grid's cells their meaning.
import type { Level, Pose, Tile } from '../../world/level.ts';
import { bestView, checkMapSize, chooseStart, Palette, type TileMap } from '../build/map.ts';
import { Textures } from '../build/textures.ts';
import { Fault, listOf, type Place, quote, type Report } from '../report.ts';
import { borderOf, type Grid, isBlank, NEGATIVE, type Row, SPACE, symbolCell, symbolOf, zeroIsWall } from './grid.ts';

/** Marks for the start, surest first. Each counts only if the map has exactly one of it. */
const START_MARKS = [...'@Pp^>v<↑→↓←SNEW'];
const HEADINGS = ['^↑N', '>→E', 'v↓S', '<←W'];
/** What people draw walls with. Box-drawing and block characters are walls too. */
const PLAIN_WALL = /[#XxW*+|=\-%/\\\u2500-\u25a0⬛🧱]/u;

export function buildLevel(grid: Grid, name: string, report: Report): Level {
  if (grid.fault) throw grid.fault();
  for (const { code, message, place } of grid.notes) report.warn(code, message, place);
  const { rows } = grid;
  const place = { line: rows[0].line, column: 1 };
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  checkMapSize(width, rows.length, place);
  if (!grid.ragged) checkRows(rows);

  const symbols = countSymbols(rows);
  const legend = new Legend(grid, symbols, report);
  const cells = new Uint16Array(width * rows.length);
  rows.forEach((row, y) => {
    let [previous, index] = [0.5, 0];
    for (let x = 0; x < width; x++) {
      const cell = x < row.cells.length ? row.cells[x] : SPACE;
      if (cell !== previous) [previous, index] = [cell, legend.indexOf(cell)];
      cells[y * width + x] = index;
    }
  });
  const map = { width, height: rows.length, cells, tiles: legend.palette.tiles };
  legend.reportGuesses(place);
  const start = markedStart(map, rows, legend.marks) ?? chooseStart(map, place);
  return { name, ...map, textures: legend.textures.all, start, sprites: [], lights: [] };
}

/** A value too few shifts the rest of its row, and nothing tells where it belongs. */
function checkRows(rows: Row[]): void {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [[usual]] = [...counts].sort((a, b) => b[1] - a[1]);
  const y = rows.findIndex(({ cells }) => cells.length !== usual);
  if (y < 0) return;
  const message = `Row ${y + 1} has ${rows[y].cells.length} values, but most rows have ${usual}.`;
  throw new Fault('ragged-rows', message, { line: rows[y].line, column: 1 });
}

function countSymbols(rows: Row[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    for (let x = 0, end = 0; x < cells.length; x = end) {
      while (end < cells.length && cells[end] === cells[x]) end++;
      if (cells[x] < 0) counts.set(cells[x], (counts.get(cells[x]) ?? 0) + end - x);
    }
  }
  return counts;
}

class Legend {
  readonly palette = new Palette<number>();
  readonly textures: Textures;
  /** The marks that might be the start, surest first. All of them stand on floor. */
  readonly marks: string[];
  private readonly report: Report;
  /** Added to a number to give its kind of wall. */
  private readonly shift: number;
  private readonly doors: boolean;
  /** The character that is taken as floor in a map that has none of the usual ones. */
  private readonly ground: number | undefined;
  private readonly guessed: string[] = [];
  private readonly fromTiled: boolean;
  private readonly negatives: boolean;

  constructor(grid: Grid, symbols: Map<number, number>, report: Report) {
    const count = (char: string): number => symbols.get(symbolCell(char.charCodeAt(0))) ?? 0;
    this.report = report;
    this.textures = new Textures(report);
    this.marks = START_MARKS.filter((mark) => count(mark) === 1);
    // Tiled's CSV export writes -1 for no tile and counts tiles from 0. Then -1 is the floor, so there is much of it.
    this.fromTiled = isCommonest(NEGATIVE, 0, grid.rows, symbols.get(NEGATIVE) ?? 0);
    this.negatives = symbols.has(NEGATIVE);
    this.shift = this.fromTiled || zeroIsWall(grid) ? 1 : 0;
    this.ground = guessGround(grid.rows, symbols);
    this.doors = count('D') > 0 && allDoorways(grid.rows);
  }

  indexOf(cell: number): number {
    const floor =
      cell === 0 ? this.shift === 0 : isBlank(cell) || cell === this.ground || this.marks.includes(symbolOf(cell));
    return floor ? this.palette.indexOf(SPACE, () => this.room()) : this.palette.indexOf(cell, () => this.solid(cell));
  }

  reportGuesses(place: Place): void {
    const warn = (message: string): void => this.report.warn('guessed-cells', message, place);
    if (this.shift) warn(`${this.fromTiled ? '-1' : 'Space'} is taken as floor, and 0 as a wall.`);
    else if (this.negatives) warn('Numbers below 0 are taken as floor.');
    if (this.ground) warn(`${quote(symbolOf(this.ground))} is taken as floor.`);
    if (this.guessed.length > 0) warn(`These are taken as walls: ${listOf(this.guessed.map((char) => quote(char)))}.`);
    const [start, ...others] = this.marks.map((mark) => quote(mark));
    if (others.length > 0) warn(`${start} is taken as the start, and ${listOf(others)} as floor.`);
  }

  private room(): Tile {
    return { floor: this.textures.builtin('floor'), ceiling: this.textures.builtin('ceiling') };
  }

  private solid(cell: number): Tile {
    const { textures } = this;
    const symbol = symbolOf(cell);
    if (symbol === 'D' && this.doors) {
      return { ...this.room(), door: { texture: textures.builtin('door'), jamb: textures.builtin('jamb') } };
    }
    let kind = cell + this.shift;
    if (symbol) kind = PLAIN_WALL.test(symbol) ? 1 : 1 + this.guessed.push(symbol);
    return { wall: textures.wall(kind), kind };
  }
}

/** The commonest character that keeps off the border. */
function guessGround(rows: Row[], symbols: Map<number, number>): number | undefined {
  if (symbols.size === 0 || rows.some(({ cells }) => cells.some(isBlank))) return undefined;
  const border = new Set(borderOf(rows));
  return [...symbols].sort((a, b) => b[1] - a[1]).find(([cell, count]) => count > 1 && !border.has(cell))?.[0];
}

function isCommonest(cell: number, rival: number, rows: Row[], count: number): boolean {
  if (count === 0) return false;
  // The border is left out, since it is all wall.
  let lead = 0;
  for (const { cells } of rows.slice(1, -1)) {
    for (let x = 1; x < cells.length - 1; x++) lead += Number(cells[x] === cell) - Number(cells[x] === rival);
  }
  return lead > 0;
}

/** Whether each `D` has floor on two opposite sides and none on the others. If not, it is just another wall. */
function allDoorways(rows: Row[]): boolean {
  const door = symbolCell('D'.charCodeAt(0));
  const open = (x: number, y: number): boolean => {
    const cell = rows[y]?.cells[x] ?? 0;
    return isBlank(cell) || START_MARKS.slice(0, -1).includes(symbolOf(cell));
  };
  return rows.every(({ cells }, y) =>
    cells.every((cell, x) => {
      if (cell !== door) return true;
      const [across, down] = [open(x - 1, y), open(x, y - 1)];
      return across !== down && across === open(x + 1, y) && down === open(x, y + 1);
    }),
  );
}

function markedStart(map: TileMap, rows: Row[], marks: string[]): Pose | undefined {
  if (marks.length === 0) return undefined;
  const cell = symbolCell(marks[0].charCodeAt(0));
  const y = rows.findIndex(({ cells }) => cells.includes(cell));
  const { pose } = bestView(map, rows[y].cells.indexOf(cell), y);
  // In a maze, S and E are the start and the end, not south and east.
  const way = marks.join('') === 'SE' ? -1 : HEADINGS.findIndex((each) => each.includes(marks[0]));
  return way < 0 ? pose : { ...pose, heading: 90 * way };
}
