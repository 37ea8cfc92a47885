// VSWAP: pages of walls, then of sprites, then of sounds, which are not read.
import type { Bitmap } from '../../world/level.ts';
import { viewOf } from '../input/bytes.ts';
import { Fault } from '../report.ts';
import { PALETTE } from './palette.ts';

const SIDE = 64;
/** The last wall pages are those of the doors. */
const DOOR_PAGES = 8;
const RGBA = PALETTE.map((color) => (Number.parseInt(color.slice(1), 16) << 8) | 255);

export class Vswap {
  readonly firstDoorPage: number;
  private readonly bytes: Uint8Array;
  private readonly pages: number;
  private readonly firstSprite: number;
  private readonly firstSound: number;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    [this.pages, this.firstSprite, this.firstSound] = [0, 2, 4].map((at) => bytes[at] | (bytes[at + 1] << 8));
    this.firstDoorPage = this.firstSprite - DOOR_PAGES;
    const ordered = this.firstDoorPage >= 0 && this.firstSprite <= this.firstSound && this.firstSound <= this.pages;
    if (!ordered || 6 + 6 * this.pages > bytes.length) throw damaged('its table of pages is wrong');
    for (let page = 0; page < this.firstSound; page++) this.page(page);
  }

  /** Undefined if the page is absent, as many are from the shareware. */
  wall(number: number): Bitmap | undefined {
    const page = number < this.firstSprite ? this.page(number) : undefined;
    if (!page) return undefined;
    if (page.length !== SIDE * SIDE) throw damaged(`wall page ${number} is not ${SIDE}×${SIDE} pixels`);
    return paint((plot) => {
      // Column by column.
      for (let i = 0; i < page.length; i++) plot(Math.floor(i / SIDE), i % SIDE, page[i]);
    });
  }

  /** A first and a last column, an offset for each, and there a list of posts: the stretches that are not clear. */
  sprite(number: number): Bitmap | undefined {
    const page = this.firstSprite + number < this.firstSound ? this.page(this.firstSprite + number) : undefined;
    if (!page) return undefined;
    const within = (value: number, end: number): number => {
      if (value < 0 || value >= end) throw damaged(`sprite ${number} points outside itself`);
      return value;
    };
    const view = viewOf(page);
    const word = (at: number): number => view.getUint16(within(at, page.length - 1), true);
    return paint((plot) => {
      const [first, last] = [word(0), within(word(2), SIDE)];
      for (let x = first; x <= last; x++) {
        for (let post = word(4 + 2 * (x - first)), posts = 0; word(post) !== 0; post += 6) {
          within(posts++, SIDE);
          const [end, offset] = [within(word(post) >> 1, SIDE + 1), (word(post + 2) << 16) >> 16];
          for (let y = word(post + 4) >> 1; y < end; y++) plot(x, y, page[within(offset + y, page.length)]);
        }
      }
    });
  }

  private page(number: number): Uint8Array | undefined {
    const view = viewOf(this.bytes);
    const start = view.getUint32(6 + 4 * number, true);
    const length = view.getUint16(6 + 4 * this.pages + 2 * number, true);
    if (start === 0 || length === 0) return undefined;
    if (start + length > this.bytes.length) throw damaged(`page ${number} runs past the end of the file`);
    return this.bytes.subarray(start, start + length);
  }
}

function paint(draw: (plot: (x: number, y: number, index: number) => void) => void): Bitmap {
  const data = new Uint8Array(SIDE * SIDE * 4);
  const view = viewOf(data);
  draw((x, y, index) => view.setInt32(4 * (y * SIDE + x), RGBA[index]));
  return { width: SIDE, height: SIDE, data };
}

function damaged(why: string): Fault {
  return new Fault('bad-vswap', `VSWAP is cut short or damaged: ${why}. The levels open without it.`);
}
