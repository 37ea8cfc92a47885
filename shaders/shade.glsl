// One pixel, from its column's stripes. Twin of src/render/cpu/shade.ts.

layout(location = 0) out vec4 canvasColor;
// The same colour for the start-up comparison, since privacy settings add noise to what is read from a canvas.
layout(location = 1) out ivec4 exactColor;

bool isOpen(ivec4 stripe, int y) {
  ivec2 open = unpackRows(stripe.x);
  return y >= open.x && y < open.y;
}

ivec3 shadePixel(ivec2 pixel) {
  int y = pixel.y;
  // A pixel belongs to the first hit that closes its row.
  ivec2 at = ivec2(pixel.x, 0);
  ivec4 stripe = texelFetch(stripeRows, at, 0);
#if USES(HAS_LISTS)
  while (isOpen(stripe, y) && at.y < MAX_HITS - 1) {
    at.y++;
    stripe = texelFetch(stripeRows, at, 0);
  }
#endif
  ivec2 upright = unpackRows(stripe.z);
  ivec4 row = READ(rows, y);
  bool above = y < upright.x;
  bool onPlane = above || y >= upright.y;
  bool onSky = onPlane ? above && (stripe.x & UNDER_SKY) != 0 : (stripe.x >> KIND_SHIFT & 7) == HIT_MISS;

  int address;
  int dist = stripe.y;
  ivec3 light = ivec3(256);
  if (onSky) address = skyAddress(pixel.x, row);
  else if (onPlane) address = planeAddress(at, above, (stripe.x & ON_ROOF) != 0, row, dist, light);
  else address = wallAddress(at, y < (stripe.x & ROW_MASK), stripe.w, y, light);
  int texel = texelAt(address);
  int dither = ditherAt(pixel);
  ivec3 color = onSky ? colorOf(texel) : tone(texel, light, fogAt(dist), dither);
#if USES(HAS_CELL_PLANES)
  if (onPlane && !onSky && (~texel & 31 << 24) != 0) color = overlay(colorOf(texelAt(skyAddress(pixel.x, row))), color, texel);
#endif

  int depth = FAR;
#if USES(HAS_SPRITES)
  int sprite = nearestSprite(pixel, stripe.y, texel, dist);
  if (sprite >= 0) {
    ivec4 shading = READ(sprites, sprite + 2);
    color = tone(texel, unpackLight(shading.x), shading.y, dither);
    depth = dist;
  }
#endif

#if USES(HAS_LAYERS)
  // Back to front: each layer links to the one before it.
  for (int link = stripe.z >> LINK_SHIFT & 63; link > 0; link = min(stripe.z >> LINK_SHIFT & 63, link - 1)) {
    at.y = link - 1;
    stripe = texelFetch(stripeRows, at, 0);
    upright = unpackRows(stripe.z);
    if (y < upright.x || y >= upright.y || stripe.y > depth) continue;
    texel = texelAt(wallAddress(at, false, stripe.w, y, light));
    color = overlay(color, tone(texel, light, fogAt(stripe.y), dither), texel);
  }
#endif

#if USES(HAS_PALETTE)
  color = colorOf(texelAt(paletteAddress + paletteEntry(color, pixel)));
#endif
  return color;
}

void main() {
  ivec3 color = shadePixel(ivec2(gl_FragCoord.x, height - 1 - int(gl_FragCoord.y)));
  canvasColor = vec4(vec3(color) / 255.0, 1.0);
  exactColor = ivec4(color, 255);
}
