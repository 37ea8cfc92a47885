// From a texel to a pixel: light, glow, fog and dither. Twin of src/render/cpu/tone.ts.

// 0 to FULL_FOG. It eases into the full amount, so that its end draws no line.
int fogAt(int dist) {
#if USES(HAS_FOG)
  int inside = (clamp(dist, fogStart, fogStart + fogRange) - fogStart) >> fogShift;
  int t = min(inside * fogScale >> 15, FULL_FOG);
  return t * (2 * FULL_FOG - t) >> 12;
#else
  return 0;
#endif
}

// A fraction of the last bit (12.20), evenly spread over any few pixels. It hides bands.
int ditherAt(ivec2 pixel) {
  return (pixel.x * 49471 + pixel.y * 37345 & 0xff00) * 16;
}

ivec3 tone(ivec4 texel, ivec3 light, int fog, int dither) {
#if USES(HAS_LIGHT | HAS_FOG)
  if (texel.a > 31) light += (256 - light) * ((texel.a >> 5) + (texel.a >> 7)) >> 3;
  ivec3 sum = texel.rgb * light * (FULL_FOG - fog) + ivec3(fogRed, fogGreen, fogBlue) * (fog * 256);
  return min((sum + dither) >> 20, 255);
#else
  return texel.rgb * light.r >> 8;
#endif
}

// Lays a colour over another by a texel's alpha.
ivec3 overlay(ivec3 under, ivec3 over, ivec4 texel) {
  int alpha = (texel.a & 31) + int((texel.a & 16) != 0);
  return (over * alpha + under * (32 - alpha)) >> 5;
}

// The address of a colour's entry in the palette, by a 4×4 ordered dither.
int paletteEntry(ivec3 color, ivec2 pixel) {
  ivec3 level = (color * 15 + 135) >> 8;
  int mixed = pixel.x ^ pixel.y;
  int rank = (mixed & 1) << 3 | (pixel.y & 1) << 2 | mixed & 2 | (pixel.y & 2) >> 1;
  return level.b << 12 | level.g << 8 | level.r << 4 | rank;
}
