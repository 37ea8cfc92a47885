// One pixel, from its column's stripes. Twin of src/render/cpu/shade.ts.

layout(location = 0) out vec4 canvasColor;
// The same colour for the start-up comparison, since privacy settings add noise to what is read from a canvas.
layout(location = 1) out ivec4 exactColor;

#if USES(NOT_BARE)

bool isKind(ivec4 stripe, int kind) {
  return (stripe.x & 7 << KIND_SHIFT) == kind << KIND_SHIFT;
}

// The floor, ceiling, wall or sky that closes a pixel's row.
ivec3 shadeSurface(ivec2 pixel, ivec2 at, ivec4 stripe, int dither) {
  int y = pixel.y;
  bool above = isBefore(y, stripe.z);
  bool upright = isWithin(y, stripe.z);
  bool onSky = upright ? isKind(stripe, HIT_MISS) : above && (stripe.x & UNDER_SKY) != 0;
  bool upper = USES(HAS_LISTS) && isBefore(y, stripe.x);
  ivec4 planes, row;
  if (USES(HAS_CELL_PLANES) && (!upright || upper)) planes = texelFetch(stripePlanes, at, 0);
  if (!upright || onSky) row = READ_SHORT(rows, y);

  // A floor or ceiling may be see-through, and then the sky shows in it.
  ivec4 texel = ivec4(0);
  ivec3 color = ivec3(0);
  if (!onSky) {
    int address;
    int dist = stripe.y;
    ivec3 light = ivec3(256);
    if (upright) {
      ivec4 wall = texelFetch(stripeWalls, at, 0);
      if (upper) wall.xy = planes.zw;
      address = wallAddress(wall, y);
      light = wallLight(at, wall, y);
    } else if (USES(HAS_CELL_PLANES)) {
      address = cellPlaneAddress(pixel.x, above ? planes.y : planes.x, above, (stripe.x & ON_ROOF) != 0, row, dist, light);
    } else {
      address = evenPlaneAddress(pixel.x, row);
      dist = row.x;
    }
    texel = texelAt(address);
    color = tone(texel, light, fogAt(dist), dither);
  }
  if (onSky || (!upright && (texel.a & 31) != 31)) color = overlay(texelAt(skyAddress(pixel.x, row)).rgb, color, texel);
  return color;
}

ivec3 shadePixel(ivec2 pixel) {
  int y = pixel.y;
#if USES(HAS_LISTS | HAS_SPRITES)
  ivec4 stripe = texelFetch(bands, ivec2(pixel.x, y >> BAND_BITS), 0);
#else
  ivec4 stripe = texelFetch(stripeRows, ivec2(pixel.x, 0), 0);
#endif
  ivec2 at = ivec2(pixel.x, stripe.w & 63);
  int entry = stripe.w;
#if USES(HAS_LISTS)
  // A pixel belongs to the first hit that closes its row.
  while (isWithin(y, stripe.x) && at.y < MAX_HITS - 1) {
    at.y++;
    stripe = texelFetch(stripeRows, at, 0);
  }
#endif
  int dither = ditherAt(pixel);
  ivec3 color = shadeSurface(pixel, at, stripe, dither);

  ivec4 texel;
  int depth = FAR;
#if USES(HAS_SPRITES)
  if (entry > 63) {
    int dist;
    int sprite = nearestSprite(pixel, entry >> 6, stripe.y, texel, dist);
    if (sprite >= 0) {
      ivec4 shading = USES(HAS_LIGHT | HAS_FOG) ? READ(sprites, sprite + 2) : ivec4(FULL_LIGHT);
      color = tone(texel, unpackLight(shading.x), shading.y, dither);
      depth = dist;
    }
  }
#endif

#if USES(HAS_LAYERS)
  // Back to front: each layer links to the one before it.
  while ((stripe.z & 63 << LINK_SHIFT) != 0 && at.y > 0) {
    at.y = min(stripe.z >> LINK_SHIFT & 63, at.y) - 1;
    stripe = texelFetch(stripeRows, at, 0);
    if (!isWithin(y, stripe.z) || stripe.y > depth) continue;
    ivec4 wall = texelFetch(stripeWalls, at, 0);
    texel = texelAt(wallAddress(wall, y));
    if ((texel.a & 31) != 0) color = overlay(color, tone(texel, wallLight(at, wall, y), fogAt(stripe.y), dither), texel);
  }
#endif
  return color;
}

#else

// The tutorial's case: a wall between a floor and a ceiling. `packBare` made the stripe.
ivec3 shadePixel(ivec2 pixel) {
#if USES(ONLY_PLANES)
  return texelAt(evenPlaneAddress(pixel.x, READ_SHORT(rows, pixel.y))).rgb;
#else
  ivec4 stripe = texelFetch(stripeWalls, ivec2(pixel.x, 0), 0);
  bool upright = isWithin(pixel.y, stripe.y);
  bool onWall = USES(ONLY_WALLS) || (upright && stripe.x >= 0);
  int address;
  if (onWall) {
    int size = (stripe.z >> V_BITS & 63) + (stripe.w >> V_BITS & 63) * 64;
    address = wallAddress(ivec4(stripe.x, size, stripe.zw), pixel.y);
  } else {
    ivec4 row = READ_SHORT(rows, pixel.y);
    if (upright) address = ~stripe.x + (row.w >> 12);
    else address = evenPlaneAddress(pixel.x, row);
  }
  ivec3 color = texelAt(address).rgb;
  if (onWall) color = color * (256 - ((256 - sideShade) * (stripe.y >> KIND_SHIFT) + 1 >> 1)) >> 8;
  return color;
#endif
}

#endif

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.x, height - 1 - int(gl_FragCoord.y));
  ivec3 color = shadePixel(pixel);
#if USES(HAS_PALETTE)
  color = texelAt(paletteAddress + paletteEntry(color, pixel)).rgb;
#endif
  canvasColor = vec4(vec3(color) * (1.0 / 255.0), 1.0);
  exactColor = ivec4(color, 255);
}
