// A grid as it was written, before its cells are given a meaning.
import type { Fault, Place } from '../report.ts';

/** A cell is a number from 0 up, `NEGATIVE` for any below 0, or a character as `symbolCell` codes it. */
export const NEGATIVE = -1;
export const LARGEST_NUMBER = 2 ** 31 - 1;

export function symbolCell(code: number): number {
  // Full-width digits, which an East Asian keyboard types.
  if (code >= 0xff10 && code <= 0xff19) return code - 0xff10;
  return code >= 48 && code <= 57 ? code - 48 : -2 - code;
}

/** Empty for a number. */
export function symbolOf(cell: number): string {
  return cell < NEGATIVE ? String.fromCodePoint(-2 - cell) : '';
}

export const SPACE = symbolCell(32);

export interface Row {
  cells: Int32Array;
  line: number;
}

export interface Grid {
  rows: Row[];
  /** The variable that holds it. */
  name?: string;
  /** Whether rows may differ in length, as drawn ones do. */
  ragged?: boolean;
  /** Why it cannot be read. That is only said if it turns out to be the map. */
  fault?: () => Fault;
  /** What was assumed or left out. */
  notes: { code: string; message: string; place: Place }[];
}

/** Cells that mean floor wherever they stand. */
const OPEN = new Uint8Array(0x3000);
for (const char of ' ._·⬜\u00a0') OPEN[-symbolCell(char.charCodeAt(0))] = 1;

export function isBlank(cell: number): boolean {
  return cell === 0 || cell === NEGATIVE || (cell < 0 && OPEN[-cell] === 1);
}

export function isEven({ rows }: Grid): boolean {
  return rows.every(({ cells }) => cells.length === rows[0].cells.length);
}

/** The share of a row, between its first and last mark, that is not floor. */
export function solidity({ cells }: Row): number {
  let [marks, first, last] = [0, 0, cells.length - 1];
  while (cells[first] === SPACE) first++;
  while (cells[last] === SPACE) last--;
  for (let x = first; x <= last; x++) if (!isBlank(cells[x])) marks++;
  return marks / Math.max(1, last - first + 1);
}

/** Top, bottom and each row's two ends. */
export function borderOf(rows: Row[]): number[] {
  const ends = rows.slice(1, -1).flatMap(({ cells }) => {
    return [cells.find((cell) => cell !== SPACE) ?? 0, cells.findLast((cell) => cell !== SPACE) ?? 0];
  });
  return [...rows[0].cells, ...rows[rows.length - 1].cells, ...ends].filter((cell) => cell !== SPACE);
}

/** Where digits are drawn round spaces, 0 is a kind of wall like the others. */
export function zeroIsWall({ rows, ragged }: Grid): boolean {
  if (!ragged || !borderOf(rows).includes(0)) return false;
  let lead = 0;
  for (const { cells } of rows) {
    const first = cells.findIndex((cell) => cell !== SPACE);
    for (let x = first + 1; x < cells.length - 1; x++) lead += Number(cells[x] === SPACE) - Number(cells[x] === 0);
  }
  return lead > 0;
}

/** From 0 to 1: the share of its border that is wall, or 0 if it has no floor. Tells maps from other tables. */
export function likeness(grid: Grid): number {
  const { rows } = grid;
  if (rows.length < 3) return 0;
  const zeroWalls = zeroIsWall(grid) || rows.some(({ cells }) => cells.includes(NEGATIVE));
  const isWall = (cell: number): boolean => !isBlank(cell) || (cell === 0 && zeroWalls);
  const kinds = new Set<number>();
  let [count, floor] = [0, 0];
  // Enough rows to judge by.
  for (let y = 1; y < rows.length - 1; y += Math.ceil(rows.length / 64)) {
    for (const cell of rows[y].cells) {
      count++;
      if (!isWall(cell)) floor++;
      else if (kinds.size < 256) kinds.add(cell);
    }
  }
  if (floor === 0) return 0;
  const border = borderOf(rows);
  const closed = border.filter(isWall).length / Math.max(1, border.length);
  // A table of figures or a page of text has few cells alike.
  return floor < count / 50 || kinds.size > 4 + Math.sqrt(count) ? closed / 2 : closed;
}

/** The `likeness` at which a grid is taken for a map although there are other things to take. */
export const CONVINCING = 0.7;
