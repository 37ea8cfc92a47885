// The pixels of anything upright. Twin of src/render/cpu/wall.ts.

ivec3 wallLight(ivec4 shading, int y) {
  return min(unpackLight(shading.y) + dim(unpackLight(shading.x), falloff(shading.z + y * shading.w)), LIGHT_MASK);
}

// Draws `rows` of the stripe at a place in the list. `wall` is its wall texel. A layer is blended in, where no sprite
// is nearer.
void drawWall(int rows, int at, ivec4 wall, int dist, bool isLayer) {
  ivec4 fog = fogAt(ivec4(dist));
  int y = firstQuad(rows);
#if USES(HAS_LIGHT)
  ivec4 shading = texelFetch(stripeLights, ivec2(band.x, at), 0);
  ivec3 before = wallLight(shading, y - 1);
#endif
  do {
    ivec4 v = (wall.z + (y + QUAD) * wall.w) >> (V_BITS - 16) & 0xffff;
    fetchQuad(wall.x + (v * (wall.y & SIZE_MASK) >> 16));
#if USES(HAS_LIGHT)
    ivec3 last = wallLight(shading, y + 3);
    lightQuad(before, last);
    before = last;
#else
    redLight = greenLight = blueLight = ivec4(wall.y >> 12);
#endif
    ivec4 pixels = tone(y, fog) | ALPHA;
    if (isLayer) {
      ivec4 under = quadAt(y);
      pixels = (overlay(under, pixels, alphas & 31) ^ under) & 0xffffff & -ivec4(lessThan(under, ivec4(spriteMark(at))));
    }
    flipQuad(y, pixels & takeQuad(rows, y));
    y += 4;
  } while (rows != 0);
}
