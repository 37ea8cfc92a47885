// Finds the arrays in source code, whatever the language.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import { INPUT_LIMITS } from '../input/limits.ts';
import { type Line, linesOf, placeAt } from '../input/text.ts';
import { Fault, quote } from '../report.ts';
import { foldList, type List } from './flat.ts';
import { CONVINCING, type Grid, likeness, SPACE, symbolCell } from './grid.ts';
import { gridsInLines } from './lines.ts';
import { Tokens } from './tokens.ts';
import { wordCell } from './values.ts';

const DEEPEST = 200;
/** Brackets, strings, names and operators. It bounds the work on a large file that holds no map. */
const MOST_TOKENS = 2_000_000;
const WIDTH_NAME = /(?:width|cols|columns|^w|_w|map_?w|map_?x|size_?x)$/i;
const OTHER_WIDTH = /screen|window|win_|tex|tile|cell|sprite|canvas|image/i;

/** What has been found between a bracket and its partner. */
interface Scope {
  opener: string;
  offset: number;
  /** Where its own values start in the buffer. */
  start: number;
  breaks: List['breaks'];
  stray?: List['stray'];
  strays: number;
  /** Whether it has inner brackets or statements, and so is no list of values. */
  compound: boolean;
  /** The last name in it, and the last one that was given a value. */
  word?: string;
  name?: string;
  /** The rows so far, all under one name. */
  lists: List[];
  strings: Line[];
  fault?: () => Fault;
  binary?: boolean;
}

export function gridsInCode(text: string): Grid[] {
  return /[[{("'`]/.test(text) ? new ArrayFinder(text).find() : [];
}

class ArrayFinder {
  private readonly tokens: Tokens;
  private readonly grids: Grid[] = [];
  private readonly outer: Scope[] = [];
  private scope = newScope('', 0, 0);
  /** The values of the lists that are still open. */
  private buffer = new Int32Array(1024);
  private length = 0;
  private cellsKept = 0;
  private readonly widths: number[] = [];
  /** A name that a number may be about to be given to. */
  private naming = '';
  private previousMark = '';

  constructor(text: string) {
    this.tokens = new Tokens(text);
  }

  find(): Grid[] {
    const { tokens } = this;
    let count = 0;
    for (let token = tokens.next(); token !== 'end'; token = tokens.next()) {
      if (token === 'digit') this.push(tokens.digit);
      else if (token === 'word') count += Number(!this.word(tokens.value));
      else if (token === 'string') count += Number(!this.string(tokens.value));
      else {
        this.mark(tokens.value);
        count++;
      }
      if (count > MOST_TOKENS) throw new Fault('too-large', 'There is too much code to search. Paste the array alone.');
      this.previousMark = token === 'mark' ? tokens.value : '';
    }
    while (this.outer.length > 0) this.close(false);
    this.flush();
    return this.grids.sort((a, b) => a.rows[0].line - b.rows[0].line);
  }

  private push(cell: number): void {
    const { scope, tokens } = this;
    if (this.naming) this.noteWidth(cell);
    if (scope.compound || !scope.opener) return;
    if (this.length === this.buffer.length) {
      this.checkCells(this.length - 1);
      const larger = new Int32Array(Math.min(4 * this.length, LIMITS.mapCells + 1024));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    const { breaks } = scope;
    const newRow = breaks.length === 0 || breaks[breaks.length - 1][1] !== tokens.line || this.previousMark === ';';
    if (newRow && breaks.length <= LIMITS.mapSide) breaks.push([this.length - scope.start, tokens.line]);
    this.buffer[this.length++] = cell;
  }

  private checkCells(count: number): void {
    if (count <= LIMITS.mapCells) return;
    const message = `The arrays have more than ${LIMITS.mapCells} values, which is the limit for a map.`;
    throw new Fault('too-large', message, { line: this.tokens.line, column: 1 });
  }

  private noteWidth(value: number): void {
    if (value >= 3 && this.widths.unshift(value) > 4) this.widths.pop();
    this.naming = '';
  }

  /** Returns whether it was a cell. */
  private word(word: string): boolean {
    const { scope } = this;
    if (/^0b[01_]{4,}/.test(word)) {
      scope.binary = true;
      return this.string(word.slice(2).replace(/_|[ui].*/g, ''));
    }
    const cell = wordCell(word);
    if (cell !== undefined) this.push(cell);
    else this.stray(word);
    if (word.charCodeAt(0) >= 65) this.name(word);
    return cell !== undefined;
  }

  private name(word: string): void {
    const short = word.slice(-60);
    // A type may stand between a name and its value.
    if (/^(?:[ui](?:size|\d+)|int|number)$/.test(short)) return;
    this.scope.word = short;
    this.naming = WIDTH_NAME.test(short) && !OTHER_WIDTH.test(short) ? short : '';
  }

  private string(value: string): boolean {
    const { scope } = this;
    const cell = value === '' ? SPACE : value.length <= 2 ? wordCell(value) : undefined;
    if (cell !== undefined) {
      this.push(cell);
      return true;
    }
    if (/^[a-z_]\w{0,60}$/i.test(value) && /^\s*:/.test(this.tokens.rest())) this.name(value);
    else {
      // Each string is a row, even where several share a line.
      for (const line of linesOf(value, this.tokens.line)) {
        if (scope.strings.push(line) > 4 * LIMITS.mapSide) checkMapSize(1, scope.strings.length);
      }
    }
    this.stray(value);
    return false;
  }

  private stray(word: string): void {
    this.scope.strays++;
    this.scope.stray ??= { offset: this.tokens.offset, word };
  }

  private mark(mark: string): void {
    const { scope, tokens } = this;
    if (mark !== '=' && mark !== ':') this.naming = '';
    if ('[{('.includes(mark)) {
      if (this.outer.push(scope) > DEEPEST) throw new Fault('too-large', `Brackets nest over ${DEEPEST} deep.`);
      scope.compound = true;
      this.length = scope.start;
      this.scope = newScope(mark, tokens.offset, this.length);
    } else if (']})'.includes(mark)) {
      if (this.outer.length > 0) this.close(true);
    } else if (mark === '=' || mark === ':') {
      scope.compound = true;
      if (scope.word !== scope.name) this.flush();
      scope.name = scope.word;
    } else if (mark === '*' && this.previousMark === ']' && scope.opener === '[') {
      const { offset } = tokens;
      const message = 'This row is computed, and no code is run here. Print the array and paste what is printed.';
      scope.fault ??= () => new Fault('bad-value', message, placeAt(tokens.text, offset));
    } else if (mark !== ';') this.stray(mark);
  }

  private close(properly: boolean): void {
    const { scope, tokens } = this;
    const list = this.listOf(scope);
    // Code round the array may be cut anywhere. The array's own brackets must close.
    if (!properly && (list || scope.lists.length > 0 || scope.strings.length > 0) && !scope.name) {
      const message = `This ${quote(scope.opener)} is never closed, so the array may be cut short.`;
      scope.fault = () => new Fault('unclosed-array', message, placeAt(tokens.text, scope.offset));
    }
    // A single string in brackets, as in `rows.push("#..#")`, is a row of the code round it.
    const lone = scope.strings.length === 1 && !scope.compound ? scope.strings.pop() : undefined;
    this.flush();
    this.scope = this.outer.pop() as Scope;
    this.length = scope.start;
    this.scope.fault ??= properly || !list ? undefined : scope.fault;
    if (lone) this.scope.strings.push(lone);
    if (!list) return;
    this.cellsKept += list.cells.length;
    this.checkCells(this.cellsKept / 2);
    checkMapSize(1, this.scope.lists.push(list), { line: list.line, column: 1 });
  }

  private listOf({ compound, start, strays, stray, breaks, opener }: Scope): List | undefined {
    let cells = this.buffer.slice(start, this.length);
    if (compound || cells.length < 2 || strays > cells.length / 2) return undefined;
    // Arguments such as (x, y, z) are no row.
    if (opener === '(' && cells.filter((cell) => cell >= 0).length <= cells.length / 2) return undefined;
    // Rust's `[1; 24]`.
    if (cells.length === 2 && breaks.length === 2 && breaks[0][1] === breaks[1][1]) {
      if (cells[1] < 0 || cells[1] > LIMITS.mapSide || cells[0] < symbolCell(0)) return undefined;
      cells = new Int32Array(cells[1]).fill(cells[0]);
    }
    return { cells, line: breaks[0][1], breaks, stray, widths: [...this.widths] };
  }

  /** Turns the rows that the scope has gathered into grids. */
  private flush(): void {
    const { scope } = this;
    const { lists, strings, fault, binary } = scope;
    if (lists.length + strings.length === 0) return;
    Object.assign(scope, { lists: [], strings: [], fault: undefined, binary: false });
    if (this.grids.length >= INPUT_LIMITS.grids) return;
    const name = scope.name ?? this.outer.findLast((each) => each.name)?.name;
    const drawn = strings.length >= 3 ? gridsInLines(() => strings) : [];
    for (const grid of [...this.gridsOf(lists), ...drawn]) {
      if (binary) {
        const message = 'Bits are read as printed. If the program counts from the lowest, the map is mirrored.';
        grid.notes.push({ code: 'guessed-cells', message, place: { line: grid.rows[0].line, column: 1 } });
      }
      this.grids.push({ ...grid, name, fault: fault?.() ?? grid.fault });
    }
  }

  /** Lists side by side are the rows of one map, unless each is a whole map. */
  private gridsOf(lists: List[]): Grid[] {
    const fold = (list: List): Grid =>
      this.withStrays(foldList({ ...list, widths: [...list.widths, ...this.widths] }), [list]);
    const long = lists.filter(({ cells }) => cells.length >= 9);
    if (lists.length < 3) {
      const rowsOfOneMap = lists.length === 2 && lists.every(({ breaks }) => breaks.length === 1);
      return rowsOfOneMap && this.scope.opener ? [this.withStrays({ rows: lists, notes: [] }, lists)] : long.map(fold);
    }
    const isWhole = (list: List): boolean => likeness(fold(list)) >= CONVINCING;
    if (long.length === lists.length && lists.length <= INPUT_LIMITS.grids && lists.every(isWhole))
      return lists.map(fold);
    if (lists.every(({ cells }) => cells.length < 3)) return [];
    return [this.withStrays({ rows: lists, notes: [] }, lists)];
  }

  private withStrays(grid: Grid, lists: List[]): Grid {
    const stray = lists.find((list) => list.stray)?.stray;
    if (!stray) return grid;
    const message = `${quote(stray.word)} is not a whole number or a single character.`;
    return { ...grid, fault: new Fault('bad-value', message, placeAt(this.tokens.text, stray.offset)) };
  }
}

function newScope(opener: string, offset: number, start: number): Scope {
  return { opener, offset, start, breaks: [], strays: 0, compound: false, lists: [], strings: [] };
}
