// The pixels of sprites, nearest first. Twin of src/render/cpu/sprite.ts.

// The top byte of a sprite's pixel says how many hits are before the sprite. It is more than any alpha.
int spriteMark(int hitsBefore) {
  return (127 - hitsBefore) * (1 << 24);
}

// Draws the sprite at `sprite` in those of `rows` where it is opaque, and returns them.
int drawSprite(int rows, int sprite, ivec4 box, int mark) {
  ivec4 mapping = READ(sprites, sprite + 1);
  int u = mapping.x + (band.x - (box.x & ROW_MASK)) * (mapping.y & STEP_MASK);
  int address = box.w + (u >> 16) * (mapping.y >> 20 & SIZE_MASK);
  ivec4 shading = USES(HAS_LIGHT | HAS_FOG) ? READ(sprites, sprite + 2) : ivec4(FULL_LIGHT);
  ivec4 knot = knotOf(unpackLight(shading.x), shading.y);
  int drawn = 0;
  int y = firstQuad(rows);
  do {
    ivec4 mask = takeQuad(rows, y);
    fetchQuad(address + (mapping.z + (y + QUAD - (box.y & ROW_MASK)) * mapping.w >> 16) & mask);
    mask &= -ivec4(notEqual(alphas & OPAQUE_BIT >> 24, ivec4(0)));
    if (anyBits(mask) != 0) {
      flipQuad(y, (tone(y, knot, knot) | mark) & mask);
      drawn |= anyBits(mask & ivec4(1, 2, 4, 8)) << (y & 12);
    }
    y += 4;
  } while (rows != 0);
  return drawn;
}

// Draws the sprites of the band's bin in `rows`, and returns the rows that they filled. `stripe` starts at the place
// `at` in the list, and is left at the first hit behind them.
int drawSprites(int rows, int at, inout ivec4 stripe) {
  int filled = 0;
  int bin = (band.y >> binBits) * binsAcross + (band.x >> binBits);
  int entry = READ(bins, bin).x;
  if (entry == 0) return 0;
  do {
    int sprite, wanted;
    ivec4 box;
    // `entry` stays put on the way out: llvmpipe would give `sprite` and `box` for the next one.
    for (;; entry++) {
      sprite = READ(bins, entry).x;
      box = READ(sprites, max(sprite, 0));
      wanted = rows & rowsWithin(box.y) & -int(isWithin(band.x, box.x));
      if (sprite < 0 || wanted != 0) break;
    }
    if (sprite < 0) rows = 0;
    // A sprite shows only in the rows that the hits before it left open.
    while (rows != 0 && stripe.y <= box.z) {
      rows &= rowsWithin(stripe.x);
#if USES(HAS_LISTS)
      if (rows != 0) stripe = stripeAt(++at);
#endif
    }
    if ((rows & wanted) != 0) {
      int drawn = drawSprite(rows & wanted, sprite, box, spriteMark(at));
      filled |= drawn;
      rows ^= drawn;
    }
    entry++;
  } while (rows != 0);
  return filled;
}
