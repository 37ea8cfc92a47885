// Does the searching that a band of 16 pixels of a column would each repeat. It changes no pixel, and has no twin: the
// CPU goes down a column's list in order, so it has nothing to search for.

// The rows of the first stripe that closes any of the band, linked to the last layer before it that touches the band.
// The last word is that stripe's index | the first entry of `bins` that is worth a look << 6.
out ivec4 band;

bool overlaps(ivec2 a, ivec2 b) {
  return max(a.x, b.x) < min(a.y, b.y);
}

int firstSpriteEntry(int x, ivec2 lines, int limit) {
  int bin = (lines.x >> binBits) * binsAcross + (x >> binBits);
  for (int entry = READ(bins, bin).x; entry > 0; entry++) {
    int at = READ(bins, entry).x;
    if (at < 0) break;
    ivec4 box = READ(sprites, at);
    if (box.z >= limit) break;
    if (overlaps(unpackRows(box.x), ivec2(x, x + 1)) && overlaps(unpackRows(box.y), lines)) return entry;
  }
  return 0;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.x, 0);
  ivec2 lines = min((int(gl_FragCoord.y) + ivec2(0, 1)) << BAND_BITS, height);
  int link = 0;
  ivec4 stripe = texelFetch(stripeRows, at, 0);
  ivec2 open = unpackRows(stripe.x);
  while (open.x <= lines.x && open.y >= lines.y && at.y < MAX_HITS - 1) {
    at.y++;
    if ((stripe.x >> KIND_SHIFT & 7) >= HIT_LAYER && overlaps(unpackRows(stripe.z), lines)) link = at.y;
    stripe = texelFetch(stripeRows, at, 0);
    open = unpackRows(stripe.x);
  }
  int entry = 0;
#if USES(HAS_SPRITES)
  entry = firstSpriteEntry(at.x, lines, overlaps(open, lines) ? FAR : stripe.y);
#endif
  band = ivec4(stripe.xy, stripe.z & ((1 << LINK_SHIFT) - 1) | link << LINK_SHIFT, at.y | entry << 6);
}
