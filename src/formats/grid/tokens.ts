// Splits source code into what matters for finding arrays. One set of rules serves C, JavaScript, Python, Java, Go,
// Rust, Lua, JSON and YAML. It makes no object for a token, since a large map has millions.
import { endsLine } from '../input/text.ts';
import { Fault } from '../report.ts';

export type Token = 'integer' | 'word' | 'string' | 'mark' | 'end';

const WORD = /-?[\w$]+(?:(?:\.|::|(?<=\de)[+-])[\w$]*){0,8}/y;
const LINE_END = /[\r\n]|$/g;

/** Tokens and comments, not counting plain whole numbers. It bounds the work on a large file that holds no map. */
const MOST_STEPS = 1_200_000;

export function tooMuchCode(): Fault {
  return new Fault('too-large', 'There is too much code to search. Paste the array alone, in plain numbers.');
}

export class Tokens {
  readonly text: string;
  /** Where the token starts. */
  offset = 0;
  line = 1;
  /** A word, a string's contents, or a mark. */
  value = '';
  number = 0;
  private slowSteps = 0;
  private at = 0;
  /** The line that `at` is on. */
  private lineAt = 1;

  constructor(text: string) {
    this.text = text;
  }

  next(): Token {
    const { text } = this;
    while (this.at < text.length) {
      const at = this.at++;
      const code = text.charCodeAt(at);
      // Commas say nothing that spaces do not.
      if (code <= 32 || code === 44 || code > 126) {
        if (code < 14 && endsLine(text, at)) this.lineAt++;
        continue;
      }
      this.offset = at;
      this.line = this.lineAt;
      if (code >= 48 && code <= 57 && this.integer(at)) return 'integer';
      if (++this.slowSteps > MOST_STEPS) throw tooMuchCode();
      const token = this.longer(at);
      if (token) return token;
    }
    return 'end';
  }

  /** The fast path, for plain digits with a comma or a space after them. */
  private integer(at: number): boolean {
    let end = at;
    let code = this.text.charCodeAt(end);
    for (this.number = 0; code >= 48 && code <= 57 && end - at < 9; code = this.text.charCodeAt(++end)) {
      this.number = this.number * 10 + code - 48;
    }
    if (code !== 44 && code > 32) return false;
    this.at = end;
    return true;
  }

  /** The next few characters. */
  rest(): string {
    return this.text.slice(this.at, this.at + 8);
  }

  /** Undefined for a comment. */
  private longer(at: number): Token | undefined {
    const { text } = this;
    const char = text[at];
    this.value = char;
    switch (char) {
      case '\\':
        return this.moveTo(at + 2);
      case '/':
        if (text[at + 1] === '*') return this.movePast('*/', at + 2);
        return text[at + 1] === '/' ? this.skipLine() : 'mark';
      case '#':
        return text.startsWith('define', at + 1) ? undefined : this.skipLine();
      case '"':
      case "'":
      case '`':
        return this.string(at, char);
      case '-':
        if (text[at + 1] !== '-') break;
        if (text.startsWith('[[', at + 2)) return this.movePast(']]', at + 4);
        return /[\w)\]]/.test(text[at - 1] ?? '') ? this.moveTo(at + 2) : this.skipLine();
      case '[':
        // Lua's long string, told from a nested list by the line break and the wall after it.
        if (text[at + 1] === '[' && /^\r?\n *(?:#|\d{3})/.test(text.slice(at + 2, at + 40)))
          return this.block(at + 2, ']]');
        return 'mark';
    }
    WORD.lastIndex = at;
    if (!WORD.test(text)) return 'mark';
    this.at = WORD.lastIndex;
    this.value = text.slice(at, this.at);
    // The prefix of a wide, raw or byte string.
    return this.value.length <= 2 && /^(?:L|u8?|U|r|b|f)["']/.test(text.slice(at, at + 3)) ? undefined : 'word';
  }

  private string(at: number, quote: string): Token | undefined {
    const { text } = this;
    const tripled = text[at + 1] === quote && text[at + 2] === quote;
    // Three backticks are the fence round code in a message.
    if (quote === '`') return tripled ? this.moveTo(at + 3) : this.block(at + 1, quote);
    if (tripled) return this.block(at + 3, quote.repeat(3));
    // An apostrophe in prose.
    if (quote === "'" && /^\w\w'/.test(text.slice(Math.max(0, at - 2), at + 1))) return undefined;
    for (let end = at + 1; end < text.length && text[end] !== '\n' && text[end] !== '\r'; end++) {
      if (text[end] === '\\') end += text.startsWith('\r\n', end + 1) ? 2 : 1;
      else if (text[end] === quote) {
        this.value = text.slice(at + 1, end).replace(/\\(?:r\\n|\r\n|.)/gs, unescaped);
        this.moveTo(end + 1);
        return 'string';
      }
    }
    return undefined;
  }

  /** A string that may span lines. */
  private block(start: number, closer: string): Token | undefined {
    this.movePast(closer, start);
    this.value = this.text.slice(start, this.at - closer.length);
    return 'string';
  }

  private skipLine(): undefined {
    LINE_END.lastIndex = this.at;
    this.at = LINE_END.exec(this.text)?.index ?? this.text.length;
    return undefined;
  }

  private movePast(closer: string, from: number): undefined {
    const end = this.text.indexOf(closer, from);
    return this.moveTo((end < 0 ? this.text.length : end) + closer.length);
  }

  private moveTo(end: number): undefined {
    for (; this.at < end; this.at++) if (endsLine(this.text, this.at)) this.lineAt++;
    return undefined;
  }
}

function unescaped(sequence: string): string {
  return /^\\(?:r\\n|n|\r|\n)/.test(sequence) ? '\n' : sequence[1];
}
