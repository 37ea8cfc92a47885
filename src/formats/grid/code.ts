// Finds the arrays in source code, whatever the language.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import { type Line, linesOf } from '../input/text.ts';
import { Fault, quote } from '../report.ts';
import type { List } from './flat.ts';
import { type Grid, SPACE } from './grid.ts';
import { gridsOfRun, type Run } from './runs.ts';
import { Tokens, tooMuchCode } from './tokens.ts';
import { wordCell } from './values.ts';

const DEEPEST = 200;
const MOST_RUNS = 20_000;
const WIDTH_NAME = /(?:width|cols|columns|^w|_w|map_?w|map_?x|size_?x)$/i;
/** Calls whose arguments are a row. Those of any other are not. */
const ROW_CALL = /(?:array|list|of|push|append|add|vec)$/i;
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
  fault?: Run['fault'];
  binary?: boolean;
}

export function gridsInCode(text: string): Grid[] {
  return /[[{("'`]/.test(text) ? new ArrayFinder(text).find() : [];
}

class ArrayFinder {
  private readonly tokens: Tokens;
  private readonly runs: Run[] = [];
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
  private previousWord = '';

  constructor(text: string) {
    this.tokens = new Tokens(text);
  }

  find(): Grid[] {
    const { tokens } = this;
    for (let token = tokens.next(); token !== 'end'; token = tokens.next()) {
      if (token === 'integer') this.push(tokens.number);
      else if (token === 'word') this.word(tokens.value);
      else if (token === 'string') this.string(tokens.value);
      else this.mark(tokens.value);
      this.previousMark = token === 'mark' ? tokens.value : '';
      this.previousWord = token === 'word' ? tokens.value.slice(-20) : '';
    }
    while (this.outer.length > 0) this.close(false);
    this.flush();
    const grids = this.runs.flatMap((run) => gridsOfRun(run, this.widths, tokens.text));
    return grids.sort((a, b) => a.rows[0].line - b.rows[0].line);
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
    if (value >= 3) this.widths.push(value);
    this.naming = '';
  }

  private word(word: string): void {
    const { scope } = this;
    if (/^0b[01_]{4,}/.test(word)) {
      scope.binary = true;
      this.string(word.slice(2).replace(/_|[ui].*/g, ''));
      return;
    }
    const cell = wordCell(word);
    if (cell !== undefined) this.push(cell);
    else this.stray(word);
    if (word.charCodeAt(0) >= 65) this.name(word);
  }

  private name(word: string): void {
    const short = word.slice(-60);
    // A type may stand between a name and its value.
    if (/^(?:[ui](?:size|\d+)|int|number)$/.test(short)) return;
    this.scope.word = short;
    this.naming = WIDTH_NAME.test(short) && !OTHER_WIDTH.test(short) ? short : '';
  }

  private string(value: string): void {
    const { scope } = this;
    const cell = value === '' ? SPACE : value.length <= 2 ? wordCell(value) : undefined;
    if (cell !== undefined) {
      this.push(cell);
      return;
    }
    if (/^[a-z_]\w{0,60}$/i.test(value) && /^\s*:/.test(this.tokens.rest())) this.name(value);
    else {
      // Each string is a row, even where several share a line.
      for (const line of linesOf(value, this.tokens.line)) {
        if (scope.strings.push(line) > 4 * LIMITS.mapSide) checkMapSize(1, scope.strings.length);
      }
    }
    this.stray(value);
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
      this.scope.compound = mark === '(' && this.previousWord !== '' && !ROW_CALL.test(this.previousWord);
    } else if (']})'.includes(mark)) {
      if (this.outer.length > 0) this.close(true);
    } else if (mark === '=' || mark === ':') {
      scope.compound = true;
      if (scope.word !== scope.name) this.flush();
      scope.name = scope.word;
    } else if (mark === '*' && this.previousMark === ']' && scope.opener === '[') {
      const message = 'This row is computed, and no code is run here. Print the array and paste what is printed.';
      scope.fault ??= { code: 'bad-value', message, offset: tokens.offset };
    } else if (mark !== ';') this.stray(mark);
  }

  private close(properly: boolean): void {
    const { scope } = this;
    // One list in a call, as in `rows.push([1, 0, 1])`, is a row of the code round it. So is one string.
    const passed = scope.opener === '(' && scope.lists.length === 1 ? scope.lists.pop() : undefined;
    const own = this.listOf(scope);
    // C lets `map[3][5]` be filled from a flat list.
    const dimension = this.length === scope.start + 1 && this.tokens.text[scope.offset - 1] === ']';
    if (dimension && /^\s*=\s*\{/.test(this.tokens.rest())) this.noteWidth(this.buffer[scope.start]);
    const list = own ?? passed;
    // Code round the array may be cut anywhere. The array's own brackets must close.
    if (!properly && (own || scope.lists.length > 0 || scope.strings.length > 0) && !scope.name) {
      const message = `This ${quote(scope.opener)} is never closed, so the array may be cut short.`;
      scope.fault = { code: 'unclosed-array', message, offset: scope.offset };
    }
    const lone = scope.strings.length === 1 && scope.opener === '(' ? scope.strings.pop() : undefined;
    this.flush();
    this.scope = this.outer.pop() as Scope;
    this.length = scope.start;
    this.scope.fault ??= properly || !list ? undefined : scope.fault;
    if (lone) this.scope.strings.push(lone);
    if (!list) return;
    this.cellsKept += own?.cells.length ?? 0;
    this.checkCells(this.cellsKept / 2);
    checkMapSize(1, this.scope.lists.push(list), { line: list.line, column: 1 });
  }

  private listOf({ compound, start, strays, stray, breaks, opener }: Scope): List | undefined {
    const count = this.length - start;
    if (compound || count < 2 || strays > count / 2) return undefined;
    let cells = this.buffer.slice(start, this.length);
    // Arguments such as (x, y, z) are no row.
    if (opener === '(' && cells.filter((cell) => cell >= 0).length <= cells.length / 2) return undefined;
    // Rust's `[1; 24]`.
    if (cells.length === 2 && breaks.length === 2 && breaks[0][1] === breaks[1][1]) {
      if (cells[1] < 0 || cells[1] > LIMITS.mapSide) return undefined;
      cells = new Int32Array(cells[1]).fill(cells[0]);
    }
    return { cells, line: breaks[0][1], breaks, stray };
  }

  /** Ends the run of rows that the scope has gathered. */
  private flush(): void {
    const { scope } = this;
    const { lists, strings, fault, binary } = scope;
    if (lists.length + strings.length === 0) return;
    Object.assign(scope, { lists: [], strings: [], fault: undefined, binary: false });
    const enough = (rows: number, first = 0): boolean => rows >= 3 || first >= 9;
    if (!enough(lists.length, lists[0]?.cells.length) && !enough(strings.length, strings[0]?.text.length)) return;
    const name = scope.name ?? this.outer.findLast((each) => each.name)?.name;
    const run = { name, lists, strings, fault, binary, enclosed: scope.opener !== '', declared: this.widths.length };
    if (this.runs.push(run) > MOST_RUNS) throw tooMuchCode();
  }
}

function newScope(opener: string, offset: number, start: number): Scope {
  return { opener, offset, start, breaks: [], strays: 0, compound: false, lists: [], strings: [] };
}
