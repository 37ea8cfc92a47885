// The Frame, as uniforms. Twin of src/render/frame.ts, which gives each one's unit and range.

uniform int width, height;
uniform int posX, posY, posZ, leftX, leftY, planeQuotientX, planeQuotientY, planeRemainderX, planeRemainderY;
uniform int wallScale, horizon, mapWidth, mapHeight, summit, sideShade;
uniform int floorAddress, floorSize, ceilingAddress, ceilingSize, paletteAddress;
uniform int fogColor, fogStart, fogRange, fogShift, fogScale;
uniform int ambient, lightX, lightY, lightWidth, lightHeight;
uniform usampler2D cells, clearance;
uniform isampler2D slots, texels, rows, skyColumns, lightMap, sprites;

#define USES(features) ((FEATURES & (features)) != 0)

// A table is folded into a texture's rows, so that a long thin map fits too.
#define READ(table, index) texelFetch(table, ivec2((index) & ((1 << TABLE_BITS) - 1), (index) >> TABLE_BITS), 0)

int cellAt(ivec2 cell) {
  int index = cell.y * mapWidth + cell.x;
  return int(READ(cells, index).x);
}

ivec4 slotPart(int slot, int part) {
  int index = slot * SLOT_TEXELS + part;
  return READ(slots, index);
}

int texelAt(int address) {
  return READ(texels, address).x;
}

ivec2 unpackRows(int word) {
  return ivec2(word, word >> ROW_BITS) & ROW_MASK;
}
