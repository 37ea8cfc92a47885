// Fixed-point arithmetic. Twin of src/render/cpu/fixed.ts.

// floor(a·b / 2^16), wrapped to 32 bits.
int mul16(int a, int b) {
  uint low = uint(b & 0xffff);
  return int(uint(a) * uint(b >> 16) + uint(a >> 16) * low + (uint(a & 0xffff) * low >> 16));
}

ivec2 mul16(ivec2 a, int b) {
  uint low = uint(b & 0xffff);
  return ivec2(uvec2(a) * uint(b >> 16) + uvec2(a >> 16) * low + (uvec2(a & 0xffff) * low >> 16));
}

ivec4 mul16(ivec4 a, int b) {
  uint low = uint(b & 0xffff);
  return ivec4(uvec4(a) * uint(b >> 16) + uvec4(a >> 16) * low + (uvec4(a & 0xffff) * low >> 16));
}

// a·b / 2^24, less by under 2.
int mul24(int a, int b) {
  return mul16(a, b >> 8) + (mul16(a, b & 255) >> 8);
}

// floor(a·2^bits / b), at most FAR. Neither is negative, and `bits` is at most 30.
int divide(int a, int b, int bits) {
  uint divisor = uint(max(b, 1));
  uint whole = uint(a) / divisor;
  uint quotient = whole;
  uint remainder = uint(a) - whole * divisor;
  for (int i = 0; i < bits; i++) {
    remainder += remainder;
    bool fits = remainder >= divisor;
    remainder -= fits ? divisor : 0u;
    quotient += quotient + uint(fits);
  }
  return b == 0 || whole >> (30 - bits) != 0u ? FAR : int(quotient);
}

// About 16·log2(value), straight between powers of two. 0 for 0.
int lodOf(int value) {
  int power = value >> 16 != 0 ? 16 : 0;
  power += value >> (power + 8) != 0 ? 8 : 0;
  power += value >> (power + 4) != 0 ? 4 : 0;
  power += value >> (power + 2) != 0 ? 2 : 0;
  power += value >> (power + 1) != 0 ? 1 : 0;
  return power * 16 + (value << (30 - power) >> 26 & 15);
}
