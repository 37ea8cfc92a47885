// ASCII art: one character to a cell.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import type { Line } from '../input/text.ts';
import { type Grid, type Row, SPACE, solidity, symbolCell } from './grid.ts';

const TAB_STOP = 8;
/** Characters in a line that is too long to be a row even with a space between its cells. */
const LONGEST = 2 * LIMITS.mapSide + 256;

/** Undefined if the line is prose or code. */
export function drawnRow({ text, line }: Line): Row | undefined {
  if (text.trimStart().length === 1 || isProse(text.slice(0, 200))) return undefined;
  if (text.length > LONGEST) checkMapSize(text.length, 1, { line, column: 1 });
  const cells = new Int32Array(text.includes('\t') ? text.length * TAB_STOP : text.length).fill(SPACE);
  let x = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i) ?? 0;
    if (code > 0xffff) i++;
    if (code === 9) x += TAB_STOP - (x % TAB_STOP);
    else if (code === 0xa0) x++;
    // This one only asks for the character before it to be shown in colour.
    else if (code !== 0xfe0f) cells[x++] = symbolCell(code);
  }
  return { cells: cells.subarray(0, x), line };
}

/** Walls drawn in letters repeat them. Words do not. */
function isProse(text: string): boolean {
  if (/[,;{}"`\ufffd]|^\s*\/[/*] /.test(text)) return true;
  const trimmed = text.trim();
  if (!/(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u.test(trimmed) || /(\p{L})\1\1/u.test(trimmed)) return false;
  return trimmed[0] !== trimmed.at(-1) || /\p{Ll}{3}/u.test(trimmed);
}

export function tidyDrawing(found: Row[]): Grid {
  let rows = found;
  for (let trimmed = 0; trimmed < 4 && rows.length > 3; trimmed++) {
    if (isCaption(rows[0], rows.slice(1))) rows = rows.slice(1);
    else if (isCaption(rows[rows.length - 1], rows.slice(0, -1).reverse())) rows = rows.slice(0, -1);
    else break;
  }
  const indent = rows.reduce((least, { cells }) => Math.min(least, indentOf(cells)), Number.POSITIVE_INFINITY);
  rows = rows.map(({ cells, line }) => ({ cells: cells.subarray(indent), line }));
  if (rows.every(({ cells }) => cells.every((cell, x) => x % 2 === 0 || cell === SPACE))) {
    rows = rows.map(({ cells, line }) => ({ cells: cells.filter((_, x) => x % 2 === 0), line }));
  }
  return { rows, ragged: true, notes: [] };
}

/** A size such as `24 24`, or an underline. `rest` starts with the row next to it. */
function isCaption(row: Row, rest: Row[]): boolean {
  const others = new Set<number>();
  for (const { cells } of [...rest.slice(0, 8), ...rest.slice(-2)]) for (const cell of cells) others.add(cell);
  const marks = row.cells.filter((cell) => cell !== SPACE);
  const foreign = marks.filter((cell) => !others.has(cell)).length;
  if (solidity(rest[0]) <= 0.8) return false;
  return (
    foreign >= marks.length / 2 ||
    (solidity(row) < 1 && marks.length <= 6 && row.cells.length < rest[0].cells.length - 1 && foreign > 0)
  );
}

function indentOf(cells: Int32Array): number {
  return Math.max(
    0,
    cells.findIndex((cell) => cell !== SPACE),
  );
}
