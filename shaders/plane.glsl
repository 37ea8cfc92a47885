// The pixels of floors, ceilings and the sky. Twin of src/render/cpu/plane.ts.

int skyAddress(int x, ivec4 row) {
  return READ(skyColumns, x).x + row.w;
}

// A plane's distance at a row's `scale`, kept just short of the hit so that it stays in the cells before it.
int planeDistance(int rise, int scale, int hitDist) {
  return min(mul16(rise, scale), hitDist - (hitDist >> 12) - 4);
}

ivec2 pointAt(ivec2 ray, int dist) {
  return ivec2(posX + mul16(dist, ray.x), posY + mul16(dist, ray.y));
}

// The address of the texel on the plane before a stripe, and the light on it. `dist` is the hit's, then the plane's.
int planeAddress(ivec2 stripe, bool isCeiling, bool onRoof, ivec4 row, inout int dist, out ivec3 light) {
  ivec4 planes = texelFetch(stripePlanes, stripe, 0);
  int plane = isCeiling ? planes.w : planes.z;
  int rise = plane & ((1 << LOD_SHIFT) - 1);
#if USES(HAS_LIGHT)
  light = lightAt(pointAt(planes.xy, planeDistance(rise, row.y, dist)), isCeiling ? LIGHT_CEILING : LIGHT_FLOOR);
#else
  light = ivec3(256);
#endif
#if USES(HAS_CELL_PLANES)
  dist = planeDistance(rise, row.x, dist);
  ivec2 world = pointAt(planes.xy, dist);
  int slot = cellAt(clamp(world >> 16, ivec2(0), ivec2(mapWidth, mapHeight) - 1));
  ivec4 skins = slotPart(slot, onRoof ? SLOT_ROOF : SLOT_PLANES);
#else
  dist = mul16(rise, row.x);
  ivec2 world = pointAt(planes.xy, dist);
  ivec4 skins = ivec4(floorAddress, floorSize, ceilingAddress, ceilingSize);
#endif
  ivec2 skin = isCeiling ? skins.zw : skins.xy;
  int mip = mipOf(skin.y, row.z + (plane >> LOD_SHIFT) + (skin.y >> 24 & 255));
  return mipColumn(skin.x, skin.y, mip, world.x & 0xffff) + ((world.y & 0xffff) * mipHeight(skin.y, mip) >> 16);
}
