// Grids and pasted arrays: finds the maps in a text.
import type { LevelEntry } from '../entry.ts';
import { INPUT_LIMITS } from '../input/limits.ts';
import { baseName, extensionOf, stemOf } from '../input/paths.ts';
import { linesOf, type TextFile } from '../input/text.ts';
import { entryOf, failedEntry } from '../reader.ts';
import { Fault, listOf } from '../report.ts';
import { gridsInCode } from './code.ts';
import { CONVINCING, type Grid, isEven, likeness } from './grid.ts';
import { buildLevel } from './level.ts';
import { gridsInLines } from './lines.ts';

/** Names of the arrays that stand beside a map in a raycaster's source. */
const OTHER_TABLE = /tex|floor|ceil|sprite|font|colou?r|palette/i;
const DATA = ['csv', 'tsv', 'txt', 'map', 'w3d', 'ber'];

/** Unless the file is `meant` as a level, only what clearly is a map counts. */
export function listGrids({ path, text }: TextFile, meant: boolean): LevelEntry[] {
  const listing = { name: baseName(path), file: path, format: 'grid' as const, text };
  let grids: Grid[];
  try {
    grids = chooseGrids(text, meant);
    // A flat array that was copied from between its brackets.
    if (grids.length === 0 && meant && !/[^\d\s,]/.test(text)) grids = chooseGrids(`[${text}]`, meant);
    if (grids.length > INPUT_LIMITS.grids) {
      throw new Fault('too-large', `The file holds ${grids.length} maps. The limit is ${INPUT_LIMITS.grids}.`);
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return meant ? [failedEntry(listing, error)] : [];
  }
  // Among other files, source code that gives only a doubtful map is passed over.
  if (!meant && !DATA.includes(extensionOf(path))) grids = grids.filter(isSound);
  const names = grids.map(({ name }) => name);
  return grids.map((grid, index) => {
    const unique = grid.name && names.indexOf(grid.name) === names.lastIndexOf(grid.name);
    const suffix = grids.length === 1 ? '' : `: ${unique ? grid.name : `map ${index + 1}`}`;
    return entryOf({ ...listing, name: listing.name + suffix }, (report) =>
      buildLevel(grid, stemOf(path) + suffix, report),
    );
  });
}

function isSound(grid: Grid): boolean {
  const whole = !grid.fault && !grid.notes.some(({ code }) => code === 'skipped-line');
  return whole && isEven(grid) && sizeOf(grid.rows) >= 16;
}

/** Every grid that looks like a map. If none does, the largest that might be one. */
function chooseGrids(text: string, meant: boolean): Grid[] {
  const isMap = (grid: Grid): boolean => likeness(grid) >= CONVINCING;
  const inCode = gridsInCode(text).filter(({ rows, fault }) => rows.length >= 3 || fault);
  const arrayMaps = inCode.filter(isMap);
  const wallMaps = arrayMaps.filter(({ name = '' }) => !OTHER_TABLE.test(name));
  if (arrayMaps.length > 0) return wallMaps.length > 0 ? wallMaps : arrayMaps;
  const inLines = gridsInLines(() => linesOf(text));
  const arrays = inCode.filter(({ ragged, rows }) => !ragged && sizeOf(rows) >= 9);
  // The lines of a faulty array may pass for a table, which would hide the fault.
  if (inLines.some(isMap) && !arrays.some(({ fault }) => fault)) return inLines.filter(isMap);
  if (!meant) return [];
  const doubtful = arrays.length > 0 ? arrays : [...inCode, ...inLines].filter(mightBeMap);
  const hasFloor = ({ rows }: Grid): number => Number(rows.some(({ cells }) => cells.includes(0)));
  const [best, ...others] = doubtful.sort((a, b) => hasFloor(b) - hasFloor(a) || sizeOf(b.rows) - sizeOf(a.rows));
  if (others.length > 0) {
    const lines = listOf(others.map(({ rows }) => rows[0].line));
    const message = `No grid has walls all round, so the largest was taken. Others start on line ${lines}.`;
    best.notes.push({ code: 'guessed-grid', message, place: { line: best.rows[0].line, column: 1 } });
  }
  return best ? [best] : [];
}

/** A drawing with no border must at least be mostly floor and wall. */
function mightBeMap({ rows, ragged }: Grid): boolean {
  if (!ragged) return true;
  const kinds = new Set<number>();
  for (const { cells } of rows.slice(0, 64)) for (const cell of cells) kinds.add(cell);
  return kinds.size <= 12 && rows.every(({ cells }) => cells.length >= rows[0].cells.length / 2);
}

function sizeOf(rows: Grid['rows']): number {
  return rows.reduce((sum, { cells }) => sum + cells.length, 0);
}
