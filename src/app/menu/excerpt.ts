import type { Level } from '../../index.ts';

/** Some lines of a file or rows of a map, each cut in three round the marked character. */
export type Excerpt = { number: number; before: string; marked: string; after: string }[];

const LINES_AROUND = 3;
/** Characters shown of a long line. */
const WIDTH = 48;

/** `line` and `column` count from 1. With no column, the whole line is marked. */
export function textExcerpt(lines: readonly string[], line: number, column?: number): Excerpt {
  const at = (column ?? 1) - 1;
  const from = at < WIDTH - 4 ? 0 : at - WIDTH / 2;
  const first = Math.max(1, line - LINES_AROUND);
  return lines.slice(first - 1, line + LINES_AROUND).map((whole, index) => {
    const number = first + index;
    const text = whole.slice(from, from + WIDTH) + (whole.length > from + WIDTH ? '…' : '');
    const lead = from > 0 ? '…' : '';
    if (number !== line) return { number, before: lead + text, marked: '', after: '' };
    if (!column) return { number, before: '', marked: text || ' ', after: '' };
    const padded = text.padEnd(at - from + 1);
    return {
      number,
      before: lead + padded.slice(0, at - from),
      marked: padded[at - from],
      after: padded.slice(at - from + 1),
    };
  });
}

/** For a fault that has a cell and no line. Rows count from 0, as cells do. */
export function mapExcerpt(level: Level, cell: { x: number; y: number }): Excerpt {
  const draw = (y: number, from: number, to: number): string => {
    const row = level.cells.subarray(y * level.width, (y + 1) * level.width).subarray(Math.max(0, from), to);
    return Array.from(row, (index) => (level.tiles[index].wall ? '#' : level.tiles[index].door ? 'D' : '.')).join('');
  };
  const rows: Excerpt = [];
  for (let y = Math.max(0, cell.y - LINES_AROUND); y <= Math.min(level.height - 1, cell.y + LINES_AROUND); y++) {
    const parts = [
      draw(y, cell.x - WIDTH / 2, cell.x),
      draw(y, cell.x, cell.x + 1),
      draw(y, cell.x + 1, cell.x + WIDTH / 2),
    ];
    const [before, marked, after] = y === cell.y ? parts : [parts.join(''), '', ''];
    rows.push({ number: y, before, marked, after });
  }
  return rows;
}
