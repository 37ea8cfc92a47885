// Where columns of pixels are drawn before they are copied out. Being constants, these arrays are the quickest to
// index. A pixel is `red | green << 8 | blue << 16`, and its top byte is that of the texel that it came from.

/** Columns are copied out this many at a time, since a row of them fills a cache line. */
export const BATCH = 16;
const MAX_ROWS = 4096;
/** From one column to the next. The odd length keeps them out of each other's cache sets. */
export const PITCH = MAX_ROWS + 16;
/** One more column, for a layer before it is blended in. */
export const SPARE = BATCH * PITCH;

export const batch = new Int32Array(SPARE + PITCH);
/** For each row of the column being drawn: the distance of the sprite there, or FAR. */
export const depths = new Int32Array(MAX_ROWS);
/** The knots of the surface being drawn, four words each. That of the row above the quad at `y` starts at `y`. */
export const knots = new Int32Array(MAX_ROWS + 4);
/** Each knot less the one above it. */
export const knotSteps = new Int32Array(MAX_ROWS + 4);

const OPAQUE = 0xff << 24;

/** Copies `count` columns into a frame's pixels, from column `left`. */
export function copyOut(pixels: Int32Array, width: number, height: number, left: number, count: number): void {
  for (let y = 0, row = left; y < height; y++, row += width) {
    let i = 0;
    for (let from = y; i + 4 <= count; i += 4, from += 4 * PITCH) {
      pixels[row + i] = batch[from] | OPAQUE;
      pixels[row + i + 1] = batch[from + PITCH] | OPAQUE;
      pixels[row + i + 2] = batch[from + 2 * PITCH] | OPAQUE;
      pixels[row + i + 3] = batch[from + 3 * PITCH] | OPAQUE;
    }
    for (; i < count; i++) pixels[row + i] = batch[i * PITCH + y] | OPAQUE;
  }
}
