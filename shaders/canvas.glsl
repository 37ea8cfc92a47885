// Puts a pixel on the canvas, through the palette if the look has one. `colorAt` is in bare.glsl or copy.glsl.

out vec4 canvasColor;

// The address of a colour's entry in the palette, by a 4×4 ordered dither.
int paletteEntry(ivec3 color, ivec2 pixel) {
  ivec3 level = (color * 15 + 135) >> 8;
  int mixed = pixel.x ^ pixel.y;
  int rank = (mixed & 1) << 3 | (pixel.y & 1) << 2 | mixed & 2 | (pixel.y & 2) >> 1;
  return level.b << 12 | level.g << 8 | level.r << 4 | rank;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.x, height - 1 - int(gl_FragCoord.y));
  ivec3 color = colorAt(pixel);
#if USES(HAS_PALETTE)
  color = texelAt(paletteAddress + paletteEntry(color, pixel)).rgb;
#endif
  canvasColor = vec4(vec3(color) * (1.0 / 255.0), 1.0);
}
