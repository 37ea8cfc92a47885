// From a quad's texels to its pixels: light, glow, fog and dither. Twin of src/render/cpu/tone.ts.

// For each row of the quad being drawn: its texel, with `alpha | glow << 5`, and its light.
ivec4 reds, greens, blues, alphas;
ivec4 redLight, greenLight, blueLight;

void fetchQuad(ivec4 addresses) {
  ivec4 a = texelAt(addresses.x), b = texelAt(addresses.y), c = texelAt(addresses.z), d = texelAt(addresses.w);
  reds = ivec4(a.r, b.r, c.r, d.r);
  greens = ivec4(a.g, b.g, c.g, d.g);
  blues = ivec4(a.b, b.b, c.b, d.b);
  alphas = ivec4(a.a, b.a, c.a, d.a);
}

// Light changes slowly, so it is worked out for a quad's last row, and blended with that of the row before the quad.
void lightQuad(ivec3 before, ivec3 last) {
  ivec3 middle = (before + last) >> 1;
  ivec3 early = (before + middle) >> 1;
  ivec3 late = (middle + last) >> 1;
  redLight = ivec4(early.r, middle.r, late.r, last.r);
  greenLight = ivec4(early.g, middle.g, late.g, last.g);
  blueLight = ivec4(early.b, middle.b, late.b, last.b);
}

// 0 to FULL_FOG. It eases into the full amount, so that its end draws no line.
ivec4 fogAt(ivec4 dists) {
#if USES(HAS_FOG)
  ivec4 t = min(((clamp(dists - fogStart, 0, fogRange)) >> fogShift) * fogScale >> 15, FULL_FOG);
  return t * (2 * FULL_FOG - t) >> 12;
#else
  return ivec4(0);
#endif
}

// A fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands.
ivec4 ditherAt(int y) {
  return (band.x * 49471 + y * 37345 + QUAD * 37345 & 0xff00) * 16;
}

// Brings light towards 256 by the texels' glow.
void applyGlow() {
  ivec4 glow = (alphas >> 5) + ivec4(greaterThan(alphas, ivec4(127)));
  redLight += (256 - redLight) * glow >> 3;
  greenLight += (256 - greenLight) * glow >> 3;
  blueLight += (256 - blueLight) * glow >> 3;
}

// The quad's pixels, with no alpha.
ivec4 tone(int y, ivec4 fog) {
#if USES(HAS_LIGHT | HAS_FOG)
  if (any(greaterThan(alphas, ivec4(31)))) applyGlow();
  ivec4 clear = FULL_FOG - fog;
  ivec4 dither = ditherAt(y);
  ivec4 red = min(reds * redLight * clear + fogRed * 256 * fog + dither, 0xfffffff);
  ivec4 green = min(greens * greenLight * clear + fogGreen * 256 * fog + dither, 0xfffffff);
  ivec4 blue = min(blues * blueLight * clear + fogBlue * 256 * fog + dither, 0xfffffff);
  return red >> 20 | green >> 12 & 0xff00 | blue >> 4 & 0xff0000;
#else
  // With neither, light is grey.
  return (reds + blues * ONE) * redLight >> 8 & 0xff00ff | greens * redLight & 0xff00;
#endif
}

// Lays pixels over others by an alpha of 0 to 31.
ivec4 overlay(ivec4 under, ivec4 over, ivec4 alpha) {
  alpha += ivec4(greaterThan(alpha, ivec4(15)));
  ivec4 outer = (over & 0xff00ff) * alpha + (under & 0xff00ff) * (32 - alpha);
  ivec4 green = (over & 0xff00) * alpha + (under & 0xff00) * (32 - alpha);
  return (outer & 0xff00ff << 5 | green & 0xff00 << 5) >> 5;
}
