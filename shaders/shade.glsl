// A band's pixels, from its column's stripes. Twin of src/render/cpu/shade.ts, which does a whole column.

// Fills `rows` with the floors, ceilings and walls that close them. `stripe` starts at the place `at` in the list, and is
// left at the last hit drawn.
void drawSurfaces(int rows, int at, inout ivec4 stripe) {
  do {
#if USES(HAS_LISTS)
    // A row belongs to the first hit that closes it.
    while ((rows & ~rowsWithin(stripe.x)) == 0 && at < MAX_HITS - 1) stripe = stripeAt(++at);
#endif
    int closed = USES(HAS_LISTS) && at < MAX_HITS - 1 ? rows & ~rowsWithin(stripe.x) : rows;
    int above = closed & rowsBefore(stripe.z & ROW_MASK);
    int upright = closed & rowsWithin(stripe.z);
    int sky = above & -int((stripe.x & UNDER_SKY) != 0) | upright & -int(kindOf(stripe) == HIT_MISS);
    int ceiling = above & ~sky;
    int upper = upright & ~sky & rowsBefore(stripe.x & ROW_MASK);
    // Each turn draws a plane and a wall at most, so that the program has one copy of each.
    int planeRows = ceiling != 0 ? ceiling : closed & ~above & ~upright;
    int wallRows = upper != 0 ? upper : upright & ~sky;
    ivec4 planes = USES(HAS_CELL_PLANES) ? texelFetch(stripePlanes, ivec2(band.x, at), 0) : ivec4(0);
    if (planeRows != 0) drawPlane(planeRows, stripe, ceiling != 0 ? planes.y : planes.x, ceiling != 0);
    if (wallRows != 0) {
      ivec4 wall = texelFetch(stripeWalls, ivec2(band.x, at), 0);
      if (USES(HAS_LISTS) && upper != 0) wall.xy = planes.zw;
      drawWall(wallRows, at, wall, stripe.y);
    }
    skyRows |= sky;
    rows ^= sky | planeRows | wallRows;
  } while (rows != 0);
}

int layerRows(ivec4 stripe) {
  return rowsWithin(stripe.z) & -int(kindOf(stripe) >= HIT_LAYER);
}

// Blends in the layers from the place `at` in the list back to `first`.
void drawLayers(int first, int at) {
  do {
    ivec4 stripe = stripeAt(at);
    while (layerRows(stripe) == 0 && at >= first) {
      at = min(layerBefore(stripe), at - 1);
      stripe = stripeAt(max(at, 0));
    }
    if (at >= first) drawLayer(layerRows(stripe), at, stripe.y);
    at = min(layerBefore(stripe), at - 1);
  } while (at >= first);
}

void main() {
  ivec2 fragment = ivec2(gl_FragCoord.xy);
  band = ivec2(min(fragment.x * FOLD + (fragment.y & (FOLD - 1)), width - 1), fragment.y / FOLD << BAND_BITS);
  quad0 = quad1 = quad2 = quad3 = ivec4(0);
  skyRows = 0;
  int rows = rowsBefore(height);

  // Passes over the hits that neither close any of the band nor lie over it.
  int first = 0;
  ivec4 stripe = stripeAt(0);
#if USES(HAS_LISTS)
  while ((rows & (~rowsWithin(stripe.x) | layerRows(stripe))) == 0 && first < MAX_HITS - 1) stripe = stripeAt(++first);
#endif

  ivec4 behindSprites = stripe;
#if USES(HAS_SPRITES)
  rows ^= drawSprites(rows, first, behindSprites);
#endif
  if (rows != 0) drawSurfaces(rows, first, stripe);
  if (skyRows != 0) drawSky();
#if USES(HAS_LAYERS)
  int layer = max(layerBefore(stripe), layerBefore(behindSprites));
  if (layer >= first) drawLayers(first, layer);
#endif
}
