// Values with separators between them, as people type them and spreadsheets save them.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import type { Line } from '../input/text.ts';
import { Fault, quote } from '../report.ts';
import { type Grid, isBlank, type Row, SPACE } from './grid.ts';
import { wordCell } from './values.ts';

export interface TableRow extends Row {
  /** Whether something other than spaces separates its values. */
  delimited: boolean;
  /** Its first value that is no cell, which is `SPACE` in `cells`. */
  stray?: { index: number; word: string; column: number };
}

/** A comma comes last, since it may be a decimal comma beside the others. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
/** One more than a row may hold, with room for empty and label columns. */
const scratch = new Int32Array(LIMITS.mapSide + 64);

/** Undefined if the line is no row. Null for a row of empty cells. */
export function tableRow({ text, line, trailing }: Line): TableRow | null | undefined {
  if (!/[^\s,;"]/.test(text)) return null;
  // Tabs at the end of a spreadsheet's row are its empty cells.
  const whole = trailing.startsWith('\t') && (text.length <= 2 || text.includes('\t')) ? text + trailing : text;
  const content = whole.replace(/\s(?:\/\/|# ?[a-z]{2}).*/is, '');
  for (const separator of SEPARATORS) {
    const row = content.includes(separator) ? splitRow(content, separator, line) : undefined;
    if (row) return row;
  }
  return undefined;
}

function splitRow(text: string, separator: string, line: number): TableRow | undefined {
  let [count, values, numbers, strays] = [0, 0, 0, 0];
  let stray: TableRow['stray'];
  for (let start = 0; start <= text.length && strays <= values + 2; ) {
    if (separator === ' ') while (text.charCodeAt(start) === 32) start++;
    let end = start;
    while (end < text.length && text[end] !== separator) end++;
    const digit = end === start + 1 ? text.charCodeAt(start) - 48 : -1;
    const word = digit >= 0 && digit <= 9 ? undefined : unquote(text.slice(start, end));
    const cell = word === undefined ? digit : word === '' ? SPACE : cellOf(word);
    if (cell === undefined && strays++ === 0) stray = { index: count, word: word ?? '', column: start + 1 };
    // A label in the first column must not hide a fault further on.
    else if (cell === undefined && stray?.index === 0) stray = { index: count, word: word ?? '', column: start + 1 };
    if (cell !== undefined && word !== '') values++;
    if (cell !== undefined && cell >= -1 && cell < 10_000) numbers++;
    if (word !== '' || separator !== ' ') scratch[count++] = cell ?? SPACE;
    if (count > scratch.length) checkMapSize(count, 1, { line, column: 1 });
    start = end + 1;
  }
  // Spaces and bars are also what drawings are made of.
  const drawable = separator === ' ' || separator === '|';
  const enough = drawable ? numbers >= 2 && numbers > (values + strays) / 2 : values >= 1;
  if (!enough || count < 3 || strays > values / 2 || (strays > 0 && values < 3 && count > 4)) return undefined;
  return { cells: scratch.slice(0, count), line, delimited: !drawable, stray };
}

/** A bracket on its own is code. */
function cellOf(word: string): number | undefined {
  return word.length === 1 && '{}[]()'.includes(word) ? undefined : wordCell(word);
}

function unquote(field: string): string {
  const word = field.trim();
  return word.length >= 2 && word[0] === word.at(-1) && `"'`.includes(word[0]) ? word.slice(1, -1).trim() : word;
}

export function tidyTable(found: TableRow[]): Grid {
  const grid: Grid = { rows: [], notes: [] };
  const leaveOut = (line: number, what: string): void => {
    grid.notes.push({ code: 'skipped-line', message: `${what}, and left out.`, place: { line, column: 1 } });
  };
  let rows = found;
  const usual = filledWidth(rows[rows.length >> 1]);
  // Such as `24 24`, or a title that has a number in it.
  while (rows.length > 3 && found.length - rows.length < 4 && filledWidth(rows[0]) <= Math.min(3, usual - 2)) {
    if (!rows[0].stray) leaveOut(rows[0].line, 'This line is taken as a heading');
    rows = rows.slice(1);
  }
  if (rows.length > 3 && isRuler(rows[0].cells)) {
    leaveOut(rows[0].line, 'This line is taken as the labels of the columns');
    rows = rows.slice(1);
  }
  const isEmpty = (x: number): boolean => rows.every(({ cells }) => (cells[x] ?? SPACE) === SPACE);
  let right = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  let left = 0;
  while (left < right && isEmpty(left)) left++;
  while (right > left && isEmpty(right - 1)) right--;
  if (right - left > 3 && isRuler(Int32Array.from(rows, ({ cells }) => cells[left]))) {
    leaveOut(rows[0].line, 'The first column is taken as the labels of the rows');
    left++;
  }
  const labelled = left > 0;
  for (const { stray, line } of rows) {
    if (!stray || (labelled && stray.index < left) || grid.fault) continue;
    const message = `${quote(stray.word)} is not a whole number or a single character.`;
    grid.fault = () => new Fault('bad-value', message, { line, column: stray.column });
  }
  // Empty cells are floor, and those at the end of a row may not have been saved.
  const sparse = rows.some(({ cells, delimited }) => delimited && cells.subarray(left, right).includes(SPACE));
  grid.rows = rows.map(({ cells, line }) => {
    if (!sparse || cells.length >= right) return { cells: cells.subarray(left, right), line };
    const padded = new Int32Array(right - left).fill(SPACE);
    padded.set(cells.subarray(left));
    return { cells: padded, line };
  });
  if (sparse) grid.rows = withEmptyRows(grid.rows);
  return grid;
}

/** Where floor is left empty, an empty row is floor too, unless it would break the walls at the sides. */
function withEmptyRows(rows: Row[]): Row[] {
  const isWalled = ({ cells }: Row): boolean => !isBlank(cells[0]) && !isBlank(cells[cells.length - 1]);
  checkMapSize(rows[0].cells.length, rows[rows.length - 1].line - rows[0].line + 1);
  return rows.flatMap((row, y) => {
    const next = rows[y + 1];
    const gap = next && !(isWalled(row) && isWalled(next)) ? Math.max(0, next.line - row.line - 1) : 0;
    const empty = (_: unknown, i: number): Row => ({ cells: row.cells.map(() => SPACE), line: row.line + 1 + i });
    return [row, ...Array.from({ length: gap }, empty)];
  });
}

function filledWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== SPACE) - cells.findIndex((cell) => cell !== SPACE) + 1;
}

/** 0, 1, 2, 3… or 1, 2, 3, 4… or A, B, C, D…, perhaps after a label of its own. */
function isRuler(cells: Int32Array): boolean {
  const marks = cells.filter((cell) => cell !== SPACE).subarray(0, 26);
  const counts = (run: Int32Array): boolean =>
    run.length >= 4 && run[0] <= 1 && run.every((cell, i) => cell === run[0] + (run[0] < 0 ? -i : i));
  return counts(marks) || (marks[0] < 0 && counts(marks.subarray(1)));
}
