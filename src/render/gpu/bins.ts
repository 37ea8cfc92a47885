import type { Frame } from '../frame.ts';
import { BAND_BITS, ROW_BITS, ROW_MASK, SPRITE_TEXELS } from '../layout.ts';
import { reserve, Table } from '../table.ts';

/** Entries in all the lists. Past this the squares are made larger, so no sprite is ever left out. */
const BUDGET = 1 << 18;
const WORDS = SPRITE_TEXELS * 4;

/** Lists, for each square of the screen, the sprites that touch it, so that a band looks at those alone. */
export class Bins {
  readonly table = new Table(new Int32Array(4));
  /** log2 of a square's side in pixels. */
  bits = BAND_BITS;
  across = 1;

  update(frame: Frame): void {
    this.bits = BAND_BITS;
    let entries = this.#entries(frame);
    while (entries > BUDGET) {
      this.bits++;
      entries = this.#entries(frame);
    }
    this.across = ((frame.width - 1) >> this.bits) + 1;
    const count = this.across * (((frame.height - 1) >> this.bits) + 1);
    const words = reserve(this.table, count * 2 + entries);
    words.fill(0, 0, count);
    for (let sprite = 0; sprite < frame.spriteCount; sprite++) this.#visit(frame, sprite, false);
    // Each bin points to its list's end, and the lists are filled backwards from there. An empty bin stays 0.
    let end = count;
    for (let bin = 0; bin < count; bin++) {
      if (words[bin] === 0) continue;
      end += words[bin];
      words[bin] = end;
      words[end++] = -1;
    }
    for (let sprite = frame.spriteCount - 1; sprite >= 0; sprite--) this.#visit(frame, sprite, true);
    this.table.touch(0, end);
  }

  #entries(frame: Frame): number {
    const sprites = frame.sprites.data;
    let entries = 0;
    for (let at = 0; at < frame.spriteCount * WORDS; at += WORDS)
      entries += this.#span(sprites[at]) * this.#span(sprites[at + 1]);
    return entries;
  }

  #span(pair: number): number {
    return (((pair >> ROW_BITS) - 1) >> this.bits) - ((pair & ROW_MASK) >> this.bits) + 1;
  }

  #visit(frame: Frame, sprite: number, fill: boolean): void {
    const words = this.table.data;
    const columns = frame.sprites.data[sprite * WORDS];
    const rows = frame.sprites.data[sprite * WORDS + 1];
    const width = this.#span(columns);
    let first = ((rows & ROW_MASK) >> this.bits) * this.across + ((columns & ROW_MASK) >> this.bits);
    for (let left = this.#span(rows); left > 0; left--, first += this.across) {
      for (let bin = first; bin < first + width; bin++) {
        if (fill) words[--words[bin]] = sprite * SPRITE_TEXELS;
        else words[bin]++;
      }
    }
  }
}
