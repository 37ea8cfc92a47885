// Reads the light map. Twin of src/render/cpu/light.ts.

ivec3 unpackLight(int light) {
  return ivec3(light, light >> 10, light >> 20) & LIGHT_MASK;
}

int packLight(ivec3 light) {
  return light.r | light.g << 10 | light.b << 20;
}

// A place on the light map, with 8 fraction bits.
ivec2 sampleOf(ivec2 point) {
  ivec2 offset = (point - ivec2(lightX, lightY)) >> (8 - SAMPLE_BITS);
  return clamp(offset, ivec2(0), ivec2(lightWidth, lightHeight) * 256 - 257);
}

ivec3 lightWord(int index) {
  return ivec3(READ(lightMap, index));
}

// One of the light map's three lights, blended between the four samples round a point.
ivec3 lightAt(ivec2 point, int word) {
  ivec2 s = sampleOf(point);
  int at = ((s.y >> 8) * lightWidth + (s.x >> 8)) * 4 + word;
  ivec3 a = lightWord(at);
  ivec3 b = lightWord(at + 4);
  ivec3 c = lightWord(at + lightWidth * 4);
  ivec3 d = lightWord(at + lightWidth * 4 + 4);
  ivec2 f = s & 255;
  ivec3 north = a * 256 + (b - a) * f.x;
  ivec3 south = c * 256 + (d - c) * f.x;
  return (north * 256 + (south - north) * f.y) >> 16;
}

// `amount` is 0 to 256.
ivec3 dim(ivec3 light, int amount) {
  return light * amount >> 8;
}

// The light on something upright. `z` is where the point lights are, 16.16, and `reach` the eighths of a cell above
// and below that to where they have faded out.
void uprightLightAt(ivec2 place, out ivec3 point, out ivec3 even, out int z, out int reach) {
  ivec2 s = sampleOf(place);
  ivec2 f = s & 255;
  int total = 0, share = 0;
  z = reach = 0;
  for (int corner = 0; corner < 4; corner++) {
    int at = (((s.y >> 8) + (corner >> 1)) * lightWidth + (s.x >> 8) + (corner & 1)) * 4;
    int near = ((corner & 1) != 0 ? f.x : 256 - f.x) * (corner >> 1 != 0 ? f.y : 256 - f.y);
    ivec3 color = lightWord(at + LIGHT_WALL);
    int spread = packLight(lightWord(at + LIGHT_SPREAD));
    // A dark sample has no light to give the height of.
    int weight = near * min((color.r + color.g + color.b) >> 2, 255) >> 8;
    total += weight;
    z += weight * (spread & 0x3fff);
    reach += weight * (spread >> 14 & 255);
    share += near * (spread >> 22);
  }
  total = max(total, 1);
  point = lightAt(place, LIGHT_WALL);
  even = dim(unpackLight(ambient), (share >> 16) + (share >> 23));
  z = (z / total - 32 * 256) << 8;
  reach = max(reach / total, 1);
}

// How much of the point light is left at a `fade`, 0 to 256.
int falloff(int fade) {
  int t = clamp(fade >> 10, -1024, 1024);
  int left = 1024 - (t * t >> 10);
  return left * left * left >> 22;
}
