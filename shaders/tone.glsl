// From a quad's texels to its pixels: light, glow, fog and dither. Twin of src/render/cpu/tone.ts.

// The texels of the quad being drawn. Their last channel is `alpha | glow << 5`.
ivec4 reds, greens, blues, alphas;

void fetchQuad(ivec4 addresses) {
  ivec4 a = texelAt(addresses.x), b = texelAt(addresses.y), c = texelAt(addresses.z), d = texelAt(addresses.w);
  reds = ivec4(a.r, b.r, c.r, d.r);
  greens = ivec4(a.g, b.g, c.g, d.g);
  blues = ivec4(a.b, b.b, c.b, d.b);
  alphas = ivec4(a.a, b.a, c.a, d.a);
}

// 0 to FULL_FOG. It eases into the full amount, so that its end draws no line.
int fogAt(int dist) {
#if USES(HAS_FOG)
  int t = min((clamp(dist - fogStart, 0, fogRange) >> fogShift) * fogScale >> 15, 4 * FULL_FOG);
  return t * (8 * FULL_FOG - t) >> 14;
#else
  return 0;
#endif
}

// Light and fog change slowly, so they are worked out only at knots, on the last row of each quad, and blended between.
// A knot is an eighth of the light that gets through the fog, then the fog.
ivec4 knotOf(ivec3 light, int fog) {
  return ivec4(USES(HAS_LIGHT | HAS_FOG) ? light * (FULL_FOG - fog) >> 3 : light, fog);
}

// A fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands.
ivec4 ditherAt(int y) {
  return (band.x * 49471 + y * 37345 + QUAD * 37345 & 0xff00) * 16;
}

// The pixels of the quad between two knots, with no alpha.
ivec4 tone(int y, ivec4 before, ivec4 last) {
#if USES(HAS_LIGHT | HAS_FOG)
  ivec4 start = before * 4, change = last - before;
  ivec4 fog = start.a + change.a * (QUAD + 1);
  // Glow brings the light towards 256, in eighths.
  ivec4 glow = (alphas >> 5) + ivec4(greaterThan(alphas, ivec4(127)));
  ivec4 own = (4 * FULL_FOG - fog) * 32 * glow;
  ivec4 red = (start.r + change.r * (QUAD + 1)) * (8 - glow) + own;
  ivec4 green = (start.g + change.g * (QUAD + 1)) * (8 - glow) + own;
  ivec4 blue = (start.b + change.b * (QUAD + 1)) * (8 - glow) + own;
  ivec4 dither = ditherAt(y);
  red = min(reds * red + fogRed * 256 * fog + dither, 0xfffffff);
  green = min(greens * green + fogGreen * 256 * fog + dither, 0xfffffff);
  blue = min(blues * blue + fogBlue * 256 * fog + dither, 0xfffffff);
  return red >> 20 | green >> 12 & 0xff00 | blue >> 4 & 0xff0000;
#else
  // With neither, light is grey and even.
  return (reds + blues * ONE) * last.r >> 8 & 0xff00ff | greens * last.r & 0xff00;
#endif
}

// Lays pixels over others by an alpha of 0 to 31.
ivec4 overlay(ivec4 under, ivec4 over, ivec4 alpha) {
  alpha += ivec4(greaterThan(alpha, ivec4(15)));
  ivec4 outer = (over & 0xff00ff) * alpha + (under & 0xff00ff) * (32 - alpha);
  ivec4 green = (over & 0xff00) * alpha + (under & 0xff00) * (32 - alpha);
  return (outer & 0xff00ff << 5 | green & 0xff00 << 5) >> 5;
}
