// The pixels of floors, ceilings and the sky. Twin of src/render/cpu/plane.ts.

int skyAddress(int x, ivec4 row) {
  return READ_SHORT(skyColumns, x).x + (row.w >> 12);
}

// For a level whose floors are all alike, and its ceilings too. Only the place within a cell matters.
int evenPlaneAddress(int x, ivec4 row) {
  uvec2 place = (uvec2(posX, posY) * uint(ONE) + uvec2(sweepOf(x)) * uint(row.x)) >> 16;
  ivec2 texel = ivec2(place) * (row.zw & SIZE_MASK) >> 16;
  return row.y + texel.x * (row.z >> 12) + texel.y;
}

// The address of the texel on a stripe's `plane`, and the light on it. `dist` is the hit's, then the plane's.
int cellPlaneAddress(int x, int plane, bool isCeiling, bool onRoof, ivec4 row, inout int dist, out ivec3 light) {
  ivec2 ray = sweepOf(x);
  // The distance of the texel and of its light, kept just short of the hit so that they stay in the cells before it.
  ivec2 dists = min(mul16(row.xy, plane & ((1 << LOD_SHIFT) - 1)), dist - (dist >> 12) - 4);
#if USES(HAS_LIGHT)
  light = lightAt(ivec2(posX, posY) + mul16(ray, dists.y), isCeiling ? LIGHT_CEILING : LIGHT_FLOOR);
#else
  light = ivec3(256);
#endif
  dist = dists.x;
  ivec2 world = ivec2(posX, posY) + mul16(ray, dist);
  int slot = cellAt(clamp(world >> 16, ivec2(0), ivec2(mapWidth, mapHeight) - 1));
  ivec4 skins = slotPart(slot, onRoof ? SLOT_ROOF : SLOT_PLANES);
  ivec2 skin = isCeiling ? skins.zw : skins.xy;
  int mip = mipOf(skin.y, row.z + (plane >> LOD_SHIFT) + (skin.y >> 24 & 255));
  return mipColumn(skin.x, skin.y, mip, world.x & 0xffff) + ((world.y & 0xffff) * mipHeight(skin.y, mip) >> 16);
}
