// Splits a .cub file into its header and its map.
import { LIMITS } from '../../world/limits.ts';
import { checkMapSize } from '../build/map.ts';
import { isSpaced, type Line, linesOf, unspace } from '../input/text.ts';
import { Fault, type Report } from '../report.ts';

export interface Element {
  key: string;
  value: string;
  line: number;
  column: number;
  valueColumn: number;
}

export interface SceneMap {
  /** One character a cell. A blank line inside the map is an empty row. */
  rows: string[];
  width: number;
  firstLine: number;
  /** Columns of text to a cell: 2 in the spelling `1 0 0 1`. */
  pitch: number;
}

/** Far more than any bonus part has. It bounds the work on a large file that is no scene. */
const MOST_ELEMENTS = 10_000;
/** A line that starts with one of the subject's identifiers and cannot be a row of the map. */
const KNOWN_ELEMENT = /^\s*(?:NO|SO|WE|EA|F|C|R|S)\s+\S*[^\s012NSEW]|^\s*(?:NO|SO|WE|EA|R)(?:\s|$)/;

export function splitScene(text: string, report: Report): { elements: Element[]; map: SceneMap | null } {
  const elements: Element[] = [];
  const mapLines: Line[] = [];
  let mapEnded = false;
  for (const line of linesOf(text)) {
    // No line of the header is longer than a row with spaced cells may be.
    if (line.text.length > 2 * LIMITS.mapSide) checkMapSize(line.text.length, 1, { line: line.line, column: 1 });
    const previous = mapLines.at(-1);
    if (!mapEnded && isMapRow(line, previous)) {
      mapLines.push(line);
      checkMapSize(1, line.line - mapLines[0].line + 1, { line: line.line, column: 1 });
      continue;
    }
    const element = parseElement(line);
    if (previous && !mapEnded) {
      mapEnded = true;
      const message = `The map must come last, but more follows it. The map starts on line ${mapLines[0].line}.`;
      report.error('map-not-last', message, { line: element.line, column: element.column });
    }
    if (mapEnded && !KNOWN_ELEMENT.test(line.text)) continue;
    if (elements.push(element) > MOST_ELEMENTS) {
      throw new Fault('too-large', `The header has more than ${MOST_ELEMENTS} lines.`, { line: line.line, column: 1 });
    }
  }
  return { elements, map: mapLines.length > 0 ? layOut(mapLines) : null };
}

function isMapRow({ text, line }: Line, previous: Line | undefined): boolean {
  if (/^\s*[01]/.test(text)) return true;
  if (KNOWN_ELEMENT.test(text) || /[,/]|\.\w{3}$/.test(text)) return false;
  // A row may begin with the start or a letter, and is then reported as open rather than as stray text.
  if (previous?.line === line - 1) return /[01]/.test(text);
  return /^\s*\S[01]{2}[\s\dNSEWD]*$/.test(text);
}

function parseElement({ text, line }: Line): Element {
  const trimmed = text.trimStart();
  const column = text.length - trimmed.length + 1;
  const keyEnd = trimmed.search(/\s|$/);
  const value = trimmed.slice(keyEnd).trimStart();
  return { key: trimmed.slice(0, keyEnd), value, line, column, valueColumn: text.length - value.length + 1 };
}

function layOut(lines: Line[]): SceneMap {
  const firstLine = lines[0].line;
  const longest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const pitch = longest > 1 && lines.every(({ text }) => isSpaced(text)) ? 2 : 1;
  const width = Math.ceil(longest / pitch);
  const rows: string[] = new Array(lines[lines.length - 1].line - firstLine + 1).fill('');
  checkMapSize(width, rows.length, { line: firstLine, column: 1 });
  for (const { text, line } of lines) rows[line - firstLine] = pitch === 2 ? unspace(text) : text;
  return { rows, width, firstLine, pitch };
}
