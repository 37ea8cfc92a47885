// From columns to rays, and from distances to rows. Twin of src/render/cpu/project.ts.

// The tutorial's `dir + plane·cameraX`, 8.24.
ivec2 rayOf(int column) {
  ivec2 whole = ivec2(planeQuotientX, planeQuotientY) * 2 * column;
  return ivec2(leftX, leftY) + whole + ivec2(planeRemainderX, planeRemainderY) * 2 * column / width;
}

// Nearly the same ray, 16.16, with no division, since each pixel of a floor needs it.
ivec2 sweepOf(int column) {
  return (ivec2(sweepX, sweepY) + ivec2(sweepStepX, sweepStepY) * column) >> 12;
}

// The distance at which a coordinate that changes by `rate` (8.24) has gone `offset`, or -1 if that is behind.
int distanceTo(int offset, int rate) {
  int ahead = rate < 0 ? -offset : offset;
  return ahead < 0 ? -1 : divide(abs(ahead), abs(rate), RAY_BITS);
}

// Where in a cell a ray is at a distance, on one axis: 0 up to ONE.
int withinCell(int pos, int ray, int dist, int cell) {
  return clamp(pos - (cell << 16) + mul24(dist, ray), 0, ONE - 1);
}

// Pixels that a cell covers at a distance, 24.8: the tutorial's `lineHeight`.
int scaleAt(int dist) {
  return clamp(divide(wallScale, dist, 8), 1, MAX_SCALE);
}

// The first row whose centre is not above a height.
int rowOf(int z, int scale) {
  return (horizon - mul16(z - posZ, scale) + 127) >> 8;
}
