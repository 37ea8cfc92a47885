// XPM3. No message here quotes the file, which may be anything that a level chose to name.
import type { Bitmap } from '../../world/level.ts';
import { Fault } from '../report.ts';
import { x11Color } from './x11-colors.ts';

const MOST_PIXELS = 4096 * 4096;
const MOST_COLORS = 1 << 20;
const LONGEST_KEY = 8;
/** The kinds of value in a colour's line, best first. */
const KINDS = ['c', 'g', 'g4', 'm', 's'];
const VALUES = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\d+)(?:\s|$)/;

/** Undefined if the text is no XPM image at all. Throws a `Fault` if it is a damaged one. */
export function decodeXpm(text: string): Bitmap | undefined {
  const strings = stringsOf(text);
  const values = VALUES.exec(strings.next().value ?? '');
  if (!values) {
    if (/^\s*\/\* XPM \*\//.test(text)) throw damaged('its first string must be width, height, colours and key length');
    return undefined;
  }
  const [width, height, colorCount, keyLength] = values.slice(1).map(Number);
  if (width * height * colorCount * keyLength === 0 || keyLength > LONGEST_KEY) throw damaged('its sizes are wrong');
  if (width * height > MOST_PIXELS || colorCount > MOST_COLORS) {
    throw new Fault('too-large', `it declares more than ${MOST_PIXELS} pixels or ${MOST_COLORS} colours`);
  }
  if (width * height * keyLength > text.length) throw damaged('it is shorter than the size that it declares');
  const next = (length: number, what: string): string => {
    const string = strings.next().value;
    if (string === undefined || string.length < length) throw damaged(`${what} is missing or cut short`);
    return string;
  };

  const colors = new Map<number | string, number>();
  for (let i = 1; i <= colorCount; i++) {
    const line = next(keyLength, `colour ${i}`);
    colors.set(keyAt(line, 0, keyLength), parseColor(line.slice(keyLength, keyLength + 200)));
  }
  const data = new Uint8Array(width * height * 4);
  const view = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const row = next(width * keyLength, `row ${y + 1}`);
    for (let x = 0; x < width; x++) {
      const color = colors.get(keyAt(row, x * keyLength, keyLength));
      if (color === undefined) throw damaged(`row ${y + 1} uses a colour that is not declared`);
      view.setInt32((y * width + x) * 4, color);
    }
  }
  return { width, height, data };
}

function damaged(why: string): Fault {
  return new Fault('bad-image', `the XPM is damaged: ${why}`);
}

/** The quoted strings outside comments. Like minilibx, it knows no backslash escapes. */
function* stringsOf(text: string): Generator<string, undefined> {
  const opener = /"|\/\*|\/\//g;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const closer = match[0] === '"' ? '"' : match[0] === '/*' ? '*/' : '\n';
    const end = text.indexOf(closer, opener.lastIndex);
    if (end < 0) return;
    if (closer === '"') yield text.slice(opener.lastIndex, end);
    opener.lastIndex = end + closer.length;
  }
}

/** Short keys become numbers, which saves making a string for each pixel. */
function keyAt(text: string, at: number, length: number): number | string {
  if (length > 2) return text.slice(at, at + length);
  let key = 0;
  for (let i = 0; i < length; i++) key = key * 0x4000 + text.charCodeAt(at + i);
  return key;
}

/** From pairs such as `s None c light gray`, as `0xrrggbbaa`. */
function parseColor(pairs: string): number {
  const values: string[][] = KINDS.map(() => []);
  let words: string[] | undefined;
  for (const word of pairs.trim().split(/\s+/)) {
    if (KINDS.includes(word)) words = values[KINDS.indexOf(word)];
    else words?.push(word);
  }
  const value = values.find((each) => each.length > 0)?.join(' ');
  if (value === undefined) throw damaged('a colour has no value');
  if (value.toLowerCase() === 'none') return 0;
  const hex = /^(?:#|0x)?([\da-f]+)$/i.exec(value)?.[1];
  // minilibx turns a name that it does not know black.
  if (!hex) return ((x11Color(value) ?? 0) << 8) | 255;
  // Eight digits are minilibx's own pixel, whose first byte is transparency.
  if (hex.length === 8) return (Number.parseInt(hex.slice(2), 16) << 8) | (255 - Number.parseInt(hex.slice(0, 2), 16));
  if (hex.length % 3 !== 0) return (Number.parseInt(hex, 16) << 8) | 255;
  const step = hex.length / 3;
  const channel = (i: number): string =>
    hex
      .slice(i * step, (i + 1) * step)
      .repeat(2)
      .slice(0, 2);
  return (Number.parseInt(channel(0) + channel(1) + channel(2), 16) << 8) | 255;
}
