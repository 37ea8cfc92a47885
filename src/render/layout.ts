// Constants and bit layouts of both kernels. The shaders use the same names: .scripts/shaders.ts puts in the values.
//
// "n.m" is a 32-bit integer with m fraction bits. Positions, heights and distances are cells in 16.16.
// A texel of a table is four words; the comments name them in order.

export const ONE = 1 << 16;
/** Rays are 8.24, and no longer than 6.09. */
export const RAY_BITS = 24;
/** Distances stop here, which keeps them small integers to a JavaScript engine. */
export const FAR = (1 << 30) - 1;
/** Pixels a cell, 24.8, that a wall can be magnified to. */
export const MAX_SCALE = 1 << 24;
/** The ceiling height of a cell under the sky. */
export const SKY = 1 << 24;
/** Heights down a wall's face are 6.26. */
export const V_BITS = 26;
/** The last of a column's hits always closes it. */
export const MAX_HITS = 48;

// What a level uses. A program is compiled for each set, and the CPU picks its loops by it.
/** Heights, sky or layers: a column may have several hits. */
export const HAS_LISTS = 1;
export const HAS_SLABS = 2;
/** Anything drawn over what is behind it: decals, and slabs that don't close a column. */
export const HAS_LAYERS = 4;
/** Floors and ceilings are worked out for each pixel. Without it they are all alike, and `rows` has their values. */
export const HAS_CELL_PLANES = 8;
export const HAS_FOG = 16;
export const HAS_LIGHT = 32;
export const HAS_SPRITES = 64;
export const HAS_CLEARANCE = 128;
export const HAS_PALETTE = 256;
/** A level with none of these is bare: all that a pixel needs of its column fits one texel. */
export const NOT_BARE = HAS_CELL_PLANES | HAS_FOG | HAS_SPRITES;
// The GPU draws parts of a bare level with programs of their own, in strips of columns.
export const ONLY_PLANES = 512;
export const ONLY_WALLS = 1024;
export const STRIP = 256;

// Faces, by the way that they point. Odd ones are crossed by a step along x.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

// A texture is two words: its address in `texels`, and `width | height << 12 | lod << 24`, where a lod is 16·log2 of
// a size, here of the longer side. Texels are stored column by column, each mip level to the right of the last.
// A texel is `red | green << 8 | blue << 16 | alpha << 24 | glow << 29`, with alpha 0 to 31 and glow 0 to 7.
export const SIZE_MASK = 0xfff;
export const ALPHA = 31 << 24;
/** Set in a texel that is at least half opaque. */
export const OPAQUE_BIT = 1 << 28;

// A slot describes the cells that point to it, in 16 texels.
export const SLOT_TEXELS = 16;
/** Flags, floor, ceiling, roof. */
export const SLOT_SHAPE = 0;
/** Floor texture, ceiling texture. */
export const SLOT_PLANES = 1;
/** Slab texture, jamb texture. */
export const SLOT_SLAB_SKIN = 2;
/** From and to across the cell, then the gap's from and to along it. */
export const SLOT_SLAB = 3;
/** Bottom, top, seam. */
export const SLOT_SLAB_HEIGHTS = 4;
/** For each face: lower texture, upper texture. */
export const SLOT_FACES = 5;
/** For each face: texture, height above the floor, height. */
export const SLOT_DECALS = 9;
/** The texture of its top, seen from above out of doors. */
export const SLOT_ROOF = 13;

// A slot's flags.
export const IS_SOLID = 1;
export const IS_SLAB = 2;
/** The slab is opaque from floor to ceiling. */
export const SLAB_CLOSES = 4;
/** A pushwall: the slab has the cell's faces. */
export const SLAB_IS_BLOCK = 8;
export const SLAB_IS_DOOR = 16;
export const HAS_JAMB = 32;
export const RUN_SHIFT = 6;
export const RUN_X = 0;
export const RUN_Y = 1;
export const RUN_NW_SE = 2;
export const RUN_NE_SW = 3;
/** One flag for each face. */
export const DECAL_SHIFT = 8;

// A hit is four words. A pair of rows is `first | end << 13`.
//   0  the rows still open behind it | kind << 26 | face << 29
//   1  distance from the camera plane
//   2  the rows of its upright part | link << 26, where link is 1 + the index of the last layer before it, or 0
//   3  mapX | mapY << 14 | whether the ray came over a roof << 28
export const ROW_BITS = 13;
export const ROW_MASK = (1 << ROW_BITS) - 1;
export const KIND_SHIFT = 26;
export const FACE_SHIFT = 29;
export const LINK_SHIFT = 26;
export const MAP_BITS = 14;
export const MAP_MASK = (1 << MAP_BITS) - 1;
export const ROOF_SHIFT = 28;

export const HIT_NONE = 0;
export const HIT_WALL = 1;
/** A change of floor or ceiling height. */
export const HIT_STEP = 2;
/** The ray left the map. */
export const HIT_MISS = 3;
/** A slab that closes the column. */
export const HIT_SLAB = 4;
/** This kind and the next are layers: they hide nothing, and are blended over what is behind them. */
export const HIT_LAYER = 5;
export const HIT_DECAL = 6;

// How far a walk has got with its cell.
export const ENTERED = 0;
export const LEAVING = 1;
export const DECAL_DONE = 2;
/** Only sky is left. */
export const ABOVE_ALL = 3;

// Light is `red | green << 10 | blue << 20`, where 256 leaves a texel as it is.
export const LIGHT_MASK = 0x3ff;
export const FULL_LIGHT = 256 | (256 << 10) | (256 << 20);
/** The light map has 2^2 samples a cell along each axis, the first on the cell's corner. */
export const SAMPLE_BITS = 2;
// A sample's four words.
export const LIGHT_FLOOR = 0;
export const LIGHT_CEILING = 1;
/** Point lights alone, at their own height. */
export const LIGHT_WALL = 2;
/** `(height + 32)·256 | reach·8 << 14 | ambient share·255 << 22`: where the point lights are, and how far up they go. */
export const LIGHT_SPREAD = 3;
/** Fog is 0 to this. */
export const FULL_FOG = 1024;

// A sprite on screen is three texels, and the nearest comes first.
//   0  pair of columns, pair of rows, distance, address
//   1  u at the first column, u's step | texels a column << 20, v at the first row, v's step (texels, 16.16)
//   2  light, fog
export const SPRITE_TEXELS = 3;
export const STEP_MASK = (1 << 20) - 1;

// A stripe is a hit made ready to draw, in four texels. These are the indices of their first words.
/** The hit's words 0 to 2, with `UNDER_SKY` and `ON_ROOF` for its face; then the distance where its planes start. */
export const STRIPE_ROWS = 0;
/** `height from the eye | lod << 22` for the floor and for the ceiling in front of the hit. */
export const STRIPE_PLANES = 4;
/** The address of the lower texture's column, `texels in it | brightness << 12`, `v` at row 0, and its step. */
export const STRIPE_WALL = 8;
/** Point light, even light, `fade` at row 0, and its step. */
export const STRIPE_LIGHT = 12;
/** Words 0 and 1 of `STRIPE_WALL` for the upper texture. They fill the rest of the planes' texel. */
export const STRIPE_UPPER = 6;
export const STRIPE_WORDS = 16;
export const UNDER_SKY = 1 << FACE_SHIFT;
export const ON_ROOF = 2 << FACE_SHIFT;
export const LOD_SHIFT = 22;
/** `fade` is the height below the point lights over their reach, 12.20. */
export const FADE_BITS = 20;
/** The GPU stacks this many columns in its targets, since fragments run in square groups and neighbours work alike. */
export const FOLD = 4;
/** The GPU makes stripes for as many hits as the longest list among this many columns has. */
export const LIST_STRIP = 64;
/** A fragment of the GPU's `shade` draws a band of 2^4 rows, which fill its four outputs. */
export const BAND_BITS = 4;
