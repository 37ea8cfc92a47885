import type { Sprite } from './level.ts';

export const SPRITE_RADIUS = 0.3;

/** Buckets a side. The map wraps round them, so the index costs nothing for each cell. */
const SIDE = 64;
/** Cells that a sprite may have been nudged since it was filed, and still be found. */
const SLACK = 0.5;
/** Sprites that may be filed again for each search. */
const CREDIT_PER_SEARCH = 256;

function bucketOf(x: number, y: number): number {
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

/**
 * Finds sprites near a point. Programs change sprites without telling anyone, so all are filed again before each
 * search, or in a crowd as often as a constant cost for each search allows.
 */
export class SpriteIndex {
  /** The result of `search`: its first entries. */
  readonly found: Sprite[] = [];
  readonly #level: { sprites: Sprite[] };
  readonly #heads = new Int32Array(SIDE * SIDE);
  #next = new Int32Array(0);
  #count = -1;
  #widest = 0;
  #credit = 0;

  constructor(level: { sprites: Sprite[] }) {
    this.#level = level;
  }

  /** Makes the next `refresh` file everything. */
  invalidate(): void {
    this.#count = -1;
  }

  /** Call before searching, whenever a program may have run since the last time. */
  refresh(): void {
    const { sprites } = this.#level;
    this.#credit += CREDIT_PER_SEARCH;
    if (this.#count === sprites.length && this.#credit < sprites.length) return;
    this.#credit = this.#widest = 0;
    this.#count = sprites.length;
    if (this.#next.length < sprites.length) this.#next = new Int32Array(sprites.length * 2);
    this.#heads.fill(-1);
    for (let i = 0; i < sprites.length; i++) {
      const radius = sprites[i].radius ?? SPRITE_RADIUS;
      if (radius > this.#widest) this.#widest = radius;
      this.#file(i);
    }
  }

  /** Files a body that has just moved from (x, y), if it is a sprite. */
  moved(body: object, x: number, y: number): void {
    const bucket = bucketOf(x, y);
    for (let i = this.#heads[bucket], before = -1; i >= 0; before = i, i = this.#next[i]) {
      if (this.#level.sprites[i] !== body) continue;
      if (before < 0) this.#heads[bucket] = this.#next[i];
      else this.#next[before] = this.#next[i];
      this.#file(i);
      return;
    }
  }

  /** Puts in `found` the sprites whose circles come within `reach` of a point, and returns their number. */
  search({ x, y }: { x: number; y: number }, reach: number): number {
    const { sprites } = this.#level;
    const span = Math.min(reach + this.#widest + SLACK, SIDE / 2 - 1);
    let count = 0;
    for (let row = Math.floor(y - span); row <= y + span; row++) {
      for (let column = Math.floor(x - span); column <= x + span; column++) {
        for (let i = this.#heads[bucketOf(column, row)]; i >= 0; i = this.#next[i]) {
          const sprite = sprites[i];
          const within = reach + (sprite.radius ?? SPRITE_RADIUS);
          const dx = sprite.x - x;
          const dy = sprite.y - y;
          if (dx * dx + dy * dy < within * within) this.found[count++] = sprite;
        }
      }
    }
    return count;
  }

  #file(i: number): void {
    const sprite = this.#level.sprites[i];
    const bucket = bucketOf(sprite.x, sprite.y);
    this.#next[i] = this.#heads[bucket];
    this.#heads[bucket] = i;
  }
}
