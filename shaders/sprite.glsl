// The pixels of sprites, nearest first. Twin of src/render/cpu/sprite.ts.

// The first texel of the nearest sprite that covers a pixel and is nearer than `limit`, or -1. `entry` is in `bins`.
int nearestSprite(ivec2 pixel, int entry, int limit, out ivec4 texel, out int dist) {
  for (; entry > 0; entry++) {
    int at = READ(bins, entry).x;
    if (at < 0) break;
    ivec4 box = READ(sprites, at);
    if (box.z >= limit) break;
    if (!isWithin(pixel.x, box.x) || !isWithin(pixel.y, box.y)) continue;
    ivec4 mapping = READ(sprites, at + 1);
    int u = mapping.x + (pixel.x - (box.x & ROW_MASK)) * (mapping.y & STEP_MASK);
    int v = mapping.z + (pixel.y - (box.y & ROW_MASK)) * mapping.w;
    texel = texelAt(box.w + (u >> 16) * (mapping.y >> 20 & SIZE_MASK) + (v >> 16));
    dist = box.z;
    if ((texel.a & OPAQUE_BIT >> 24) != 0) return at;
  }
  return -1;
}
