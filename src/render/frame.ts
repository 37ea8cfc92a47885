import { Table } from './table.ts';

/**
 * All that a renderer sees: integers and tables of integers. Each field is also a uniform of the same name, and
 * `layout.ts` gives the tables' formats.
 */
export class Frame {
  /** Pixels, 1 to 4096. */
  width = 1;
  height = 1;
  /** `HAS_…` flags. */
  features = 0;

  /** The eye, 16.16. */
  posX = 0;
  posY = 0;
  posZ = 0;
  /** Column 0's ray, 8.24. */
  leftX = 0;
  leftY = 0;
  /** `plane`, 8.24, as `quotient·width + remainder`, so that every column's ray is exact. */
  planeQuotientX = 0;
  planeQuotientY = 0;
  planeRemainderX = 0;
  planeRemainderY = 0;
  /** Column 0's ray and the step to the next, 4.28, for floors and ceilings. They need no exact one. */
  sweepX = 0;
  sweepY = 0;
  sweepStepX = 0;
  sweepStepY = 0;
  /** Pixels that a cell covers at distance 1, 16.16, under 8192. */
  wallScale = 0;
  /** Rows from the top, 24.8. It may be off the screen. */
  horizon = 0;

  /** Cells, 1 to 16,384. */
  mapWidth = 1;
  mapHeight = 1;
  /** Nothing in the map is higher, 16.16. */
  summit = 0;

  /** Brightness of east and west faces, 0 to 256. */
  sideShade = 256;
  /** The textures of every floor and ceiling, without `HAS_CELL_PLANES`. */
  floorAddress = 0;
  floorSize = 0;
  ceilingAddress = 0;
  ceilingSize = 0;
  /** The planes of the eye's cell, as a stripe has them. */
  floorPlane = 0;
  ceilingPlane = 0;
  /** In `texels`: 16 dither patterns' colours for each colour of 4 bits a channel. */
  paletteAddress = 0;

  /** 0 to 255. */
  fogRed = 0;
  fogGreen = 0;
  fogBlue = 0;
  /** 16.16. */
  fogStart = 0;
  fogRange = 1;
  /** `(distance >> fogShift)·fogScale >> 15` is 4·FULL_FOG at `fogRange`. */
  fogShift = 0;
  fogScale = 0;

  /** As a light. */
  ambient = 0;
  /** The light map's corner, 16.16, and its size in samples. */
  lightX = 0;
  lightY = 0;
  lightWidth = 2;
  lightHeight = 2;
  /** Floors and ceilings are lit as they are in the column `x & lightColumns`. */
  lightColumns = -1;

  spriteCount = 0;

  /** A slot for each cell. */
  readonly cells = new Table<Uint16Array>(new Uint16Array(1));
  /** For each cell, how many cells a ray can go on either axis and meet nothing. */
  readonly clearance = new Table<Uint8Array>(new Uint8Array(1));
  readonly slots = new Table(new Int32Array(4));
  readonly texels = new Table(new Int32Array(4));
  /**
   * A texel for each row. With `HAS_CELL_PLANES`: the distance of a plane one cell from the eye's height (16.16), a
   * spare word, and its lod. Without: the plane's own distance, and its mip level's address and
   * `width | words a column << 12`. Then `that level's height | row of the sky << 12`.
   */
  readonly rows = new Table(new Int32Array(4));
  /** The same for the GPU, which reads four rows at once: a texel of their first words, one of their second, and so on. */
  readonly quads = new Table(new Int32Array(4));
  /** For each column, the address of its column of sky. */
  readonly skyColumns = new Table(new Int32Array(4));
  readonly lightMap = new Table(new Int32Array(4));
  readonly sprites = new Table(new Int32Array(4));
}
