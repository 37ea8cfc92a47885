// One cell's value, however a language or a spreadsheet spells it.
import { LARGEST_NUMBER, NEGATIVE, symbolCell } from './grid.ts';

const NAMED_FLOOR = /^(?:false|none|null|nil|undefined|empty|floor|air|open|space|path|nan)$/i;
const NAMED_WALL = /^(?:true|wall|solid|block)$/i;

/** A whole number, also as `1.0`, `1,0`, `1e+00`, `0x1f` or `1u8`. */
export function numberCell(word: string): number | undefined {
  if (word.length > 40) return undefined;
  const plain = /^0[xb]/i.test(word) ? word : word.replace(/_?(?:[uif](?:8|16|32|64|size)?|l)$/i, '').replace(',', '.');
  const value = /\d/.test(plain) ? Number(plain) : Number.NaN;
  if (!Number.isInteger(value) || value >= LARGEST_NUMBER) return undefined;
  return value < 0 ? NEGATIVE : Math.abs(value);
}

/** A single character, a number, or a word such as `true` or `Tile.Wall`. */
export function wordCell(word: string): number | undefined {
  const code = word.codePointAt(0) ?? 0;
  if (word.length === (code > 0xffff ? 2 : 1)) return symbolCell(code);
  if (code < 65) return numberCell(word);
  const name = word.slice(Math.max(word.lastIndexOf('.'), word.lastIndexOf(':'), word.lastIndexOf('_')) + 1);
  return NAMED_FLOOR.test(name) ? 0 : NAMED_WALL.test(name) ? 1 : undefined;
}
