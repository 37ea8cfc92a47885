// Takes a pixel from the band that `shade` drew it in. Twin of `copyOut` in src/render/cpu/batch.ts.

uniform isampler2DArray bands;

ivec3 colorAt(ivec2 pixel) {
  // Four columns (FOLD) are stacked, and a layer holds one of a band's four quads.
  ivec3 place = ivec3(pixel.x >> 2, pixel.y >> 2 & ~3 | pixel.x & 3, pixel.y >> 2 & 3);
  ivec4 quad = texelFetch(bands, place, 0) & -ivec4(equal(ivec4(0, 1, 2, 3), ivec4(pixel.y & 3)));
  int color = quad.x | quad.y | quad.z | quad.w;
  return ivec3(color, color >> 8, color >> 16) & 255;
}
