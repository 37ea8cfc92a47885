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

// The next `bits` (at most 15) of a long division. A float guesses them, never high and at most 1 low, and the
// integers settle it, so the result is exact however the driver rounds.
uint nextDigit(inout uint remainder, uint divisor, int bits) {
  uint digit = uint(max(int(float(int(remainder)) / float(int(divisor)) * float(1 << bits) - 0.5), 0));
  remainder = remainder * (1u << bits) - digit * divisor;
  uint low = uint(remainder >= divisor);
  remainder -= low * divisor;
  return digit + low;
}

// floor(a·2^bits / b), at most FAR. Neither is negative, and `bits` is at most 30.
int divide(int a, int b, int bits) {
  uint divisor = uint(max(b, 1));
  uint whole = uint(a) / divisor;
  uint remainder = uint(a) - whole * divisor;
  uint quotient = whole << bits | nextDigit(remainder, divisor, bits >> 1) << (bits - (bits >> 1));
  quotient |= nextDigit(remainder, divisor, bits - (bits >> 1));
  return b == 0 || whole >> (30 - bits) != 0u ? FAR : int(quotient);
}

// About 16·log2(value), straight between powers of two. 0 for 0. It is the top of a float, which holds 24 bits exactly.
int lodOf(int value) {
  return (floatBitsToInt(float(value < 1 << 24 ? max(value, 1) : value & ~127)) >> 19) - 127 * 16;
}
