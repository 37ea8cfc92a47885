// The Frame's tables. Twin of src/render/frame.ts, which gives their formats. Its numbers, such as `width` and `posX`,
// have the same names here: src/render/gpu/numbers.ts declares them.

// Texels and lights are stored in formats that the sampler splits into channels.
uniform usampler2D cells, clearance, texels, lightMap;
uniform isampler2D slots, rows, quads, skyColumns, sprites;

// What the column stages drew: where each walk has got to, and a stripe's four texels.
uniform isampler2D pausedWalks, stripeRows, stripePlanes, stripeWalls, stripeLights;
// For each square of 2^binBits pixels, where its list of sprites starts; then the lists, each ended by -1.
uniform isampler2D bins;
uniform int binBits, binsAcross;

#define USES(features) ((FEATURES & (features)) != 0)

// A table is folded into a texture's rows, so that a long thin map fits too.
#define READ(table, index) texelFetch(table, ivec2((index) & ((1 << TABLE_BITS) - 1), (index) >> TABLE_BITS), 0)

// A table with an entry for each row or column, which most devices need not fold.
#if TABLE_BITS >= 12
#define READ_SHORT(table, index) texelFetch(table, ivec2(index, 0), 0)
#else
#define READ_SHORT(table, index) READ(table, index)
#endif

int cellAt(ivec2 cell) {
  int index = cell.y * mapWidth + cell.x;
  return int(READ(cells, index).x);
}

ivec4 slotPart(int slot, int part) {
  int index = slot * SLOT_TEXELS + part;
  return READ(slots, index);
}

// Red, green, blue, and `alpha | glow << 5`.
ivec4 texelAt(int address) {
  return ivec4(READ(texels, address));
}

int kindOf(ivec4 hit) {
  return hit.x >> KIND_SHIFT & 7;
}

ivec2 unpackRows(int pair) {
  return ivec2(pair, pair >> ROW_BITS) & ROW_MASK;
}

// Compares a row with a pair as it is packed.
bool isWithin(int y, int pair) {
  return y >= (pair & ROW_MASK) && y * (1 << ROW_BITS) < (pair & ROW_MASK << ROW_BITS);
}
