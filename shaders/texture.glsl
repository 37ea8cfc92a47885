// Finds texels in the mip levels. Twin of src/render/cpu/texture.ts.

// The level for a `lod` of texels a pixel.
int mipOf(int size, int lod) {
  return clamp(lod >> 4, 0, size >> 28 & 15);
}

int mipWidth(int size, int mip) {
  return max((size & SIZE_MASK) >> mip, 1);
}

int mipHeight(int size, int mip) {
  return max((size >> 12 & SIZE_MASK) >> mip, 1);
}

// The address of the column at `u`, 0 up to ONE.
int mipColumn(int address, int size, int mip, int u) {
  int twice = (size & SIZE_MASK) * 2;
  int column = twice - (twice >> mip) + mip + (u * mipWidth(size, mip) >> 16);
  return address + column * (size >> 12 & SIZE_MASK);
}

// The same for four texels, each with its own `lod`. `v` is 0 up to ONE too.
ivec4 mipAddresses(int address, int size, ivec4 lod, ivec4 u, ivec4 v) {
  ivec4 mip = clamp(lod >> 4, 0, size >> 28 & 15);
  int twice = (size & SIZE_MASK) * 2;
  int stride = size >> 12 & SIZE_MASK;
  ivec4 column = twice - (ivec4(twice) >> mip) + mip + (u * max(ivec4(size & SIZE_MASK) >> mip, 1) >> 16);
  return address + column * stride + (v * max(ivec4(stride) >> mip, 1) >> 16);
}
