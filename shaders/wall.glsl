// The pixels of anything upright. Twin of src/render/cpu/wall.ts.

// The address of the texel at a row, from a stripe's wall texel.
int wallAddress(ivec4 wall, int y) {
  int v = (wall.z + y * wall.w) >> (V_BITS - 16) & 0xffff;
  return wall.x + (v * (wall.y & SIZE_MASK) >> 16);
}

ivec3 wallLight(ivec2 stripe, ivec4 wall, int y) {
#if USES(HAS_LIGHT)
  ivec4 shading = texelFetch(stripeLights, stripe, 0);
  int left = falloff(shading.z + (y & ~sharedRows(shading.w)) * shading.w);
  return min(unpackLight(shading.y) + dim(unpackLight(shading.x), left), LIGHT_MASK);
#else
  return ivec3(wall.y >> 12);
#endif
}
