// Grids that are written one row to a line: tables of values, and drawings.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import type { Line } from '../input/text.ts';
import { Fault } from '../report.ts';
import { drawnRow, tidyDrawing } from './drawing.ts';
import { CONVINCING, type Grid, isEven, likeness, type Row, solidity } from './grid.ts';
import { type TableRow, tableRow, tidyTable } from './table.ts';

/** A map, its titles and its comments take far fewer. It bounds the work on a large file that holds none. */
const MOST_LINES = 4 * LIMITS.mapSide;
const TABLE_COMMENT = /^\s*(?:#|\/\/|;|--|```)/;
/** Here a `#` may be a wall. */
const DRAWING_COMMENT = /^\s*(?:\/\/|;|```)/;

/** A row, and whether other lines came between it and the row before. */
interface Found<R extends Row> {
  row: R;
  /** The first of those lines, unless all were blank or comments. */
  skipped?: Line;
  apart: boolean;
}

/** `lines` is called once for each way of reading them. */
export function gridsInLines(lines: () => Iterable<Line>): Grid[] {
  const { found: tableRows, count } = collect<TableRow>(lines(), tableRow, TABLE_COMMENT);
  const tables = split(tableRows).flatMap((block) => finish(block, tidyTable));
  const delimited = tables.length > 0 && tableRows.filter(({ row }) => row.delimited).length > tableRows.length / 2;
  if (delimited || tables.some((table) => isEven(table) && likeness(table) >= CONVINCING)) return tables;
  // A drawing's rows may have spaces in them, and so pass for a table's. Its top and bottom do not.
  const drawnRows = collect(lines(), drawnRow, DRAWING_COMMENT).found;
  if (tables.length > 0 && tableRows.length >= drawnRows.length) return tables;
  const drawings = split(drawnRows).flatMap((block) => finish(block, tidyDrawing));
  // A few lines of a long text are more likely a banner.
  if (drawings.reduce((sum, { rows }) => sum + rows.length, 0) < count / 5) return tables;
  return drawings.some((drawing) => likeness(drawing) >= CONVINCING) ? drawings : [...tables, ...drawings];
}

/** `parse` gives null for a line that is as good as blank. */
function collect<R extends Row>(
  lines: Iterable<Line>,
  parse: (line: Line) => R | null | undefined,
  comment: RegExp,
): { found: Found<R>[]; count: number } {
  const found: Found<R>[] = [];
  let [count, cells] = [0, 0];
  let skipped: Line | undefined;
  for (const line of lines) {
    if (++count > MOST_LINES) throw new Fault('too-large', `A grid's file may have at most ${MOST_LINES} lines.`);
    const row = parse(line);
    if (row === undefined && !comment.test(line.text)) skipped ??= line;
    if (!row) continue;
    cells += row.cells.length;
    // Twice the limit, since every second character may yet turn out to be spacing.
    if (cells > 2.1 * LIMITS.mapCells) checkMapSize(row.cells.length, found.length + 1, { line: line.line, column: 1 });
    found.push({ row, skipped, apart: line.line !== (found.at(-1)?.row.line ?? 0) + 1 });
    skipped = undefined;
  }
  return { found, count };
}

/** Other lines between two rows part two maps if the first is complete. If not, they are only in the way. */
function split<R extends Row>(found: Found<R>[]): Found<R>[][] {
  const blocks: Found<R>[][] = [[]];
  const doubleSpaced = found.length > 2 && found.slice(1).every(({ apart }) => apart);
  for (const each of found) {
    const block = blocks[blocks.length - 1];
    const last = block.at(-1)?.row;
    const interrupted = each.skipped || (each.apart && !doubleSpaced);
    const complete = last && interrupted && block.length >= 3 && solidity(last) > 0.8;
    const otherWidth = last && each.row.cells.length !== last.cells.length;
    const startsMap = complete && (otherWidth || solidity(each.row) > 0.8);
    if (startsMap || (interrupted && otherWidth && block.length < 3)) blocks.push([each]);
    else block.push(each);
  }
  return blocks.filter((block) => block.length >= 3);
}

function finish<R extends Row>(block: Found<R>[], tidy: (rows: R[]) => Grid): Grid[] {
  const grid = tidy(block.map(({ row }) => row));
  if (grid.rows.length < 3 || !grid.rows.some(({ cells }) => cells.length >= 3)) return [];
  for (const { skipped } of block) {
    if (!skipped || skipped.line < grid.rows[0].line || skipped.line > grid.rows[grid.rows.length - 1].line) continue;
    const message = 'This line is inside the map but does not read as a row, so it is left out.';
    grid.notes.push({ code: 'skipped-line', message, place: { line: skipped.line, column: 1 } });
  }
  // Rows that are scattered through other text are no map.
  return block.filter(({ skipped }, y) => skipped && y > 0).length > Math.max(1, block.length / 4) ? [] : [grid];
}
