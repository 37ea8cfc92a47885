// The pixels of floors, ceilings and the sky. Twin of src/render/cpu/plane.ts.

// One word of each of a quad's rows.
#define ROW_WORDS(y, word) READ_SHORT(quads, (y) + (word))

int rowDistance(int y) {
  return READ_SHORT(rows, y).x;
}

// The band's rows that sky shows in, or through.
int skyRows;

void drawSky() {
  int address = READ_SHORT(skyColumns, band.x).x;
  int y = firstQuad(skyRows);
  do {
    fetchQuad(address + (ROW_WORDS(y, 3) >> 12));
    ivec4 over = quadAt(y);
    flipQuad(y, (overlay(reds + greens * 256 + blues * ONE, over, over >> 24) ^ over) & takeQuad(skyRows, y));
    y += 4;
  } while (skyRows != 0);
}

// For a level whose floors are all alike, and its ceilings too. Only the place within a cell matters.
ivec4 evenPlaneAddresses(ivec2 ray, ivec4 dists, int y) {
  ivec4 widths = ROW_WORDS(y, 2);
  ivec4 column = ivec4(uint(posX) * uint(ONE) + uint(ray.x) * uvec4(dists) >> 16) * (widths & SIZE_MASK) >> 16;
  ivec4 row = ivec4(uint(posY) * uint(ONE) + uint(ray.y) * uvec4(dists) >> 16) * (ROW_WORDS(y, 3) & SIZE_MASK) >> 16;
  return ROW_WORDS(y, 1) + column * (widths >> 12) + row;
}

// For the rows in `mask`, each from its own cell.
ivec4 cellPlaneAddresses(ivec2 ray, ivec4 dists, ivec4 lods, int part, bool isCeiling, ivec4 mask) {
  ivec4 worldX = posX + mul16(dists, ray.x);
  ivec4 worldY = posY + mul16(dists, ray.y);
  ivec4 places = clamp(worldY >> 16, 0, mapHeight - 1) * mapWidth + clamp(worldX >> 16, 0, mapWidth - 1);
  ivec4 addresses = ivec4(0);
  // Mostly one cell has them all.
  do {
    ivec4 left = places & mask;
    int place = max(max(left.x, left.y), max(left.z, left.w));
    ivec4 skins = slotPart(int(READ(cells, place).x), part);
    ivec2 skin = isCeiling ? skins.zw : skins.xy;
    ivec4 here = mask & -ivec4(equal(places, ivec4(place)));
    addresses |= here & mipAddresses(skin.x, skin.y, lods + (skin.y >> 24 & 255), worldX & 0xffff, worldY & 0xffff);
    mask ^= here;
  } while (anyBits(mask) != 0);
  return addresses;
}

ivec4 planeKnot(ivec2 ray, int dist, bool isCeiling) {
#if USES(HAS_LIGHT)
  return knotOf(lightAt(ivec2(posX, posY) + mul16(ray, dist), isCeiling ? LIGHT_CEILING : LIGHT_FLOOR), fogAt(dist));
#else
  return knotOf(ivec3(256), fogAt(dist));
#endif
}

// Draws `rows` of the floor or ceiling before a stripe.
void drawPlane(int rows, ivec4 stripe, int plane, bool isCeiling) {
  ivec2 ray = sweepOf(band.x);
  ivec2 lightRay = sweepOf(band.x & lightColumns);
  int rise = plane & ((1 << LOD_SHIFT) - 1);
  // Just short of the hit, so that a point on the plane stays in the cells before it.
  int limit = stripe.y - (stripe.y >> 12) - 4;
  int part = (stripe.x & ON_ROOF) != 0 ? SLOT_ROOF : SLOT_PLANES;
  int y = firstQuad(rows);
  // A knot's row may be outside the plane, so its distance is kept between the hits.
  int above = rowDistance(max(y - 1, 0));
  if (USES(HAS_CELL_PLANES)) above = mul16(above, rise);
  ivec4 before = planeKnot(lightRay, min(max(above, stripe.w), limit), isCeiling);
  int whole = rows;
  do {
    ivec4 mask = takeQuad(rows, y);
    ivec4 dists = ROW_WORDS(y, 0);
#if USES(HAS_CELL_PLANES)
    dists = min(mul16(dists, rise), limit);
    fetchQuad(cellPlaneAddresses(ray, dists, ROW_WORDS(y, 2) + (plane >> LOD_SHIFT), part, isCeiling, mask));
    skyRows |= whole & -int((anyBits(mask & ~alphas) & 31) != 0);
#else
    fetchQuad(evenPlaneAddresses(ray, dists, y));
#endif
    ivec4 last = planeKnot(lightRay, min(max(dists.w, stripe.w), limit), isCeiling);
    flipQuad(y, (tone(y, before, last) | (alphas & 31) * (1 << 24)) & mask);
    before = last;
    y += 4;
  } while (rows != 0);
}
