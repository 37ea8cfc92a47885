// A pixel of a bare level, as in the tutorial: a wall between a floor and a ceiling. It has so little to share with
// its neighbours that it is drawn alone. `packBare` made its stripe.

int wallAddress(ivec4 stripe, int y) {
  int size = (stripe.z >> V_BITS & 63) + (stripe.w >> V_BITS & 63) * 64;
  int v = (stripe.z + y * stripe.w) >> (V_BITS - 16) & 0xffff;
  return stripe.x + (v * size >> 16);
}

// Only the place within a cell matters.
int evenPlaneAddress(int x, ivec4 row) {
  uvec2 place = (uvec2(posX, posY) * uint(ONE) + uvec2(sweepOf(x)) * uint(row.x)) >> 16;
  ivec2 texel = ivec2(place) * (row.zw & SIZE_MASK) >> 16;
  return row.y + texel.x * (row.z >> 12) + texel.y;
}

ivec3 colorAt(ivec2 pixel) {
#if USES(ONLY_PLANES)
  return texelAt(evenPlaneAddress(pixel.x, READ_SHORT(rows, pixel.y))).rgb;
#else
  ivec4 stripe = texelFetch(stripeWalls, ivec2(pixel.x, 0), 0);
  bool upright = isWithin(pixel.y, stripe.y);
  bool onWall = USES(ONLY_WALLS) || (upright && stripe.x >= 0);
  int address;
  if (onWall) {
    address = wallAddress(stripe, pixel.y);
  } else {
    ivec4 row = READ_SHORT(rows, pixel.y);
    if (upright) address = ~stripe.x + (row.w >> 12);
    else address = evenPlaneAddress(pixel.x, row);
  }
  ivec3 color = texelAt(address).rgb;
  if (onWall) color = color * (256 - ((256 - sideShade) * (stripe.y >> KIND_SHIFT) + 1 >> 1)) >> 8;
  return color;
#endif
}
