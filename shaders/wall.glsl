// The pixels of anything upright. Twin of src/render/cpu/wall.ts. `at` is the stripe's place in the list.

// `wall` is a stripe's wall texel.
void fetchWall(ivec4 wall, int y) {
  ivec4 v = (wall.z + (y + QUAD) * wall.w) >> (V_BITS - 16) & 0xffff;
  fetchQuad(wall.x + (v * (wall.y & SIZE_MASK) >> 16));
}

// What `wallKnot` needs.
ivec4 shadingOf(int at, ivec4 wall) {
  return USES(HAS_LIGHT) ? texelFetch(stripeLights, ivec2(band.x, at), 0) : wall.yyyy >> 12;
}

ivec4 wallKnot(ivec4 shading, int fog, int y) {
#if USES(HAS_LIGHT)
  ivec3 light = unpackLight(shading.y) + dim(unpackLight(shading.x), falloff(shading.z + y * shading.w));
  return knotOf(min(light, LIGHT_MASK), fog);
#else
  return knotOf(shading.rgb, fog);
#endif
}

void drawWall(int rows, int at, ivec4 wall, int dist) {
  ivec4 shading = shadingOf(at, wall);
  int fog = fogAt(dist);
  int y = firstQuad(rows);
  ivec4 before = wallKnot(shading, fog, y - 1);
  do {
    fetchWall(wall, y);
    ivec4 last = wallKnot(shading, fog, y + 3);
    flipQuad(y, (tone(y, before, last) | ALPHA) & takeQuad(rows, y));
    before = last;
    y += 4;
  } while (rows != 0);
}

// Blends a see-through stripe in, where no sprite is nearer.
void drawLayer(int rows, int at, int dist) {
  ivec4 wall = texelFetch(stripeWalls, ivec2(band.x, at), 0);
  int y = firstQuad(rows);
  do {
    fetchWall(wall, y);
    ivec4 mask = takeQuad(rows, y);
    // Most of an arch or a grate is clear.
    if ((anyBits(alphas & mask) & 31) != 0) {
      ivec4 shading = shadingOf(at, wall);
      int fog = fogAt(dist);
      ivec4 over = tone(y, wallKnot(shading, fog, y - 1), wallKnot(shading, fog, y + 3));
      ivec4 under = quadAt(y);
      mask &= -ivec4(lessThan(under, ivec4(spriteMark(at)))) & 0xffffff;
      flipQuad(y, (overlay(under, over, alphas & 31) ^ under) & mask);
    }
    y += 4;
  } while (rows != 0);
}
