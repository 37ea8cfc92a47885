// Rows that stand side by side in code, and the grids that they make.
import { INPUT_LIMITS } from '../input/limits.ts';
import { type Line, placeAt } from '../input/text.ts';
import { Fault, quote } from '../report.ts';
import { drawnRow } from './drawing.ts';
import { foldList, type List } from './flat.ts';
import { CONVINCING, type Grid, likeness } from './grid.ts';
import { gridsInLines } from './lines.ts';

/** The lists and strings under one name. */
export interface Run {
  name?: string;
  lists: List[];
  strings: Line[];
  /** Whether a bracket holds them together. */
  enclosed: boolean;
  /** Whether the strings were binary numbers. */
  binary?: boolean;
  fault?: { code: string; message: string; offset: number };
  /** How many widths had been declared before it ended. */
  declared: number;
}

/** `widths` are the numbers that the code calls a width, in its order. */
export function gridsOfRun(run: Run, widths: number[], text: string): Grid[] {
  const near = [...widths.slice(Math.max(0, run.declared - 3), run.declared).reverse(), widths[run.declared]];
  const fold = (list: List): Grid => withStray(foldList(list, near), [list]);
  const faultAt = ({ code, message, offset }: NonNullable<Run['fault']>): (() => Fault) => {
    return () => new Fault(code, message, placeAt(text, offset));
  };
  const withStray = (grid: Grid, lists: List[]): Grid => {
    const stray = lists.find((list) => list.stray)?.stray;
    if (!stray) return grid;
    const message = `${quote(stray.word)} is not a whole number or a single character.`;
    return { ...grid, fault: faultAt({ code: 'bad-value', message, offset: stray.offset }) };
  };
  const { lists, name } = run;
  const ofLists = areRows(run, fold)
    ? [withStray({ rows: lists, notes: [] }, lists)]
    : lists.filter(({ cells }) => cells.length >= 9).map(fold);
  return [...ofLists, ...gridsOfStrings(run, near)].map((grid) => ({
    ...grid,
    name,
    fault: run.fault ? faultAt(run.fault) : grid.fault,
  }));
}

/** Lists side by side are the rows of one map, unless each is a whole map. */
function areRows({ lists, enclosed }: Run, fold: (list: List) => Grid): boolean {
  if (lists.length < 2 || lists.every(({ cells }) => cells.length < 3)) return false;
  const isWhole = (list: List): boolean => list.cells.length >= 9 && likeness(fold(list)) >= CONVINCING;
  if (lists.length <= INPUT_LIMITS.grids && lists.every(isWhole)) return false;
  return lists.length > 2 || (enclosed && lists.every(({ breaks }) => breaks.length === 1));
}

function gridsOfStrings({ strings, binary }: Run, widths: number[]): Grid[] {
  const whole = strings.length === 1 ? drawnRow(strings[0]) : undefined;
  if (whole) {
    const grid = { ...foldList({ ...whole, breaks: [[0, whole.line]] }, widths), ragged: true };
    return likeness(grid) > 0.9 ? [grid] : [];
  }
  const grids = strings.length >= 3 ? gridsInLines(() => strings) : [];
  for (const { notes, rows } of binary ? grids : []) {
    const message = 'Bits are read as printed. If the program counts from the lowest, the map is mirrored.';
    notes.push({ code: 'guessed-cells', message, place: { line: rows[0].line, column: 1 } });
  }
  return grids;
}
