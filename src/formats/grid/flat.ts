// A flat array: where its rows break.
import { checkMapSize } from '../build/map.ts';
import { Fault } from '../report.ts';
import { CONVINCING, type Grid, likeness, type Row } from './grid.ts';

/** The values between two brackets. */
export interface List extends Row {
  /** Where each line of it starts, as an index into `cells` and a line number. */
  breaks: [index: number, line: number][];
  /** Its first value that is no cell. */
  stray?: { offset: number; word: string };
}

/** The line breaks, a declared width and a square are tried in turn. Walls all round settle it. */
export function foldList(list: List, declared: number[]): Grid {
  const { cells, breaks, line } = list;
  const fits = (width: number): boolean => width >= 3 && cells.length % width === 0 && cells.length / width >= 3;
  const lengths = breaks.map(([index], i) => (breaks[i + 1]?.[0] ?? cells.length) - index);
  const even = lengths.every((length) => length === lengths[0]);
  const widths = [even ? lengths[0] : 0, ...declared, Math.sqrt(cells.length)].filter(Number.isInteger).filter(fits);
  const grids = [...new Set(widths)].map((width) => ({ rows: cut(list, width), notes: [] }));
  const scores = grids.map(likeness);
  const best = scores.indexOf(Math.max(...scores));
  if (best >= 0) return scores[best] >= CONVINCING ? grids[best] : grids[0];

  // A row to a line, with a value too many or too few in one. Wrapping by a formatter leaves only the last short.
  const rows = breaks.map(([index, at], i) => ({ cells: cells.subarray(index, index + lengths[i]), line: at }));
  const lined = { rows, notes: [] };
  if (lengths[0] >= 3 && likeness(lined) > 0.9) return lined;
  const message =
    `The array has ${cells.length} values, which is not a square, and nothing says how wide a row is. ` +
    'Put each row on a line of its own, or add a line such as "width = 8" above it.';
  return { rows: [list], notes: [], fault: () => new Fault('missing-width', message, { line, column: 1 }) };
}

function cut({ cells, breaks, line }: List, width: number): Row[] {
  checkMapSize(width, cells.length / width, { line, column: 1 });
  let at = 0;
  return Array.from({ length: cells.length / width }, (_, y) => {
    while (at + 1 < breaks.length && breaks[at + 1][0] <= y * width) at++;
    return { cells: cells.subarray(y * width, (y + 1) * width), line: breaks[at][1] };
  });
}
