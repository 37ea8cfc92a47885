// The pixels of sprites, nearest first. Twin of src/render/cpu/sprite.ts.

// For each square of 2^binBits pixels, where its list of sprites starts; then the lists, each ended by -1.
uniform isampler2D bins;
uniform int binBits, binsAcross;

// The first texel of the nearest sprite that covers a pixel and is nearer than `limit`, or -1.
int nearestSprite(ivec2 pixel, int limit, out int texel, out int dist) {
  int bin = (pixel.y >> binBits) * binsAcross + (pixel.x >> binBits);
  for (int entry = READ(bins, bin).x; entry > 0; entry++) {
    int at = READ(bins, entry).x;
    if (at < 0) break;
    ivec4 box = READ(sprites, at);
    if (box.z >= limit) break;
    ivec2 columns = unpackRows(box.x);
    ivec2 lines = unpackRows(box.y);
    if (pixel.x < columns.x || pixel.x >= columns.y || pixel.y < lines.x || pixel.y >= lines.y) continue;
    ivec4 mapping = READ(sprites, at + 1);
    int u = mapping.x + (pixel.x - columns.x) * (mapping.y & STEP_MASK);
    int v = mapping.z + (pixel.y - lines.x) * mapping.w;
    texel = texelAt(box.w + (u >> 16) * (mapping.y >> 20 & SIZE_MASK) + (v >> 16));
    dist = box.z;
    if ((texel & OPAQUE_BIT) != 0) return at;
  }
  return -1;
}
