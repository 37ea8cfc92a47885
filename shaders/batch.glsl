// A band of 16 rows of a column, which one fragment draws four rows (a quad) at a time. Twin of
// src/render/cpu/batch.ts. A set of the band's rows is a bit for each, and a mask is -1 or 0 for each row of a quad.

layout(location = 0) out ivec4 quad0;
layout(location = 1) out ivec4 quad1;
layout(location = 2) out ivec4 quad2;
layout(location = 3) out ivec4 quad3;

// The band's column and its first row.
ivec2 band;

const ivec4 QUAD = ivec4(0, 1, 2, 3);

// The first texel of the stripe at a place in the column's list.
ivec4 stripeAt(int at) {
  return texelFetch(stripeRows, ivec2(band.x, at), 0);
}

// Each hit links to the last layer before it, or to -1.
int layerBefore(ivec4 stripe) {
  return (stripe.z >> LINK_SHIFT & 63) - 1;
}

int rowsBefore(int y) {
  return (1 << clamp(y - band.y, 0, 16)) - 1;
}

int rowsWithin(int pair) {
  return rowsBefore(pair >> ROW_BITS & ROW_MASK) & ~rowsBefore(pair & ROW_MASK);
}

// The first row of the first quad that has any of `rows`.
int firstQuad(int rows) {
  return band.y + 4 * (int((rows & 0xf) == 0) + int((rows & 0xff) == 0) + int((rows & 0xfff) == 0));
}

// Takes the quad at `y` out of `rows`, and returns the mask of those that were in it.
ivec4 takeQuad(inout int rows, int y) {
  int first = 1 << (y & 12);
  ivec4 mask = -ivec4(notEqual(ivec4(1, 2, 4, 8) * first & rows, ivec4(0)));
  rows &= ~(15 * first);
  return mask;
}

int anyBits(ivec4 quad) {
  return quad.x | quad.y | quad.z | quad.w;
}

ivec4 quadAt(int y) {
  ivec4 which = -ivec4(equal(QUAD * 4, ivec4(y & 12)));
  return quad0 & which.x | quad1 & which.y | quad2 & which.z | quad3 & which.w;
}

// Flips bits of a quad. Pixels start as 0, so this draws them too.
void flipQuad(int y, ivec4 bits) {
  ivec4 which = -ivec4(equal(QUAD * 4, ivec4(y & 12)));
  quad0 ^= bits & which.x;
  quad1 ^= bits & which.y;
  quad2 ^= bits & which.z;
  quad3 ^= bits & which.w;
}
