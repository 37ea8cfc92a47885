// The pixels of anything upright. Twin of src/render/cpu/wall.ts.

uniform isampler2D stripeRows, stripePlanes, stripeWalls, stripeTones;

// The address of a stripe's texel at a row, and the light on it. `fade` is word 3 of its rows.
int wallAddress(ivec2 stripe, bool upper, int fade, int y, out ivec3 light) {
  ivec4 wall = texelFetch(stripeWalls, stripe, 0);
  ivec4 shading = texelFetch(stripeTones, stripe, 0);
  light = unpackLight(shading.z);
#if USES(HAS_LIGHT)
  light += dim(unpackLight(shading.y), falloff(fade + y * shading.w));
#endif
  int v = (wall.z + y * wall.w) >> (V_BITS - 16) & 0xffff;
  int size = (upper ? shading.x >> 12 : shading.x) & SIZE_MASK;
  return (upper ? wall.y : wall.x) + (v * size >> 16);
}
