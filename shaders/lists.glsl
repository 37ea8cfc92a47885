// Covers only as many of the stripes' rows as a strip of columns has hits. It changes no pixel, and has no twin.

void main() {
  passNumbers();
  int left = gl_InstanceID * LIST_STRIP;
  int longest = 1;
#if USES(HAS_LISTS)
  for (int x = left; x < min(left + LIST_STRIP, width); x++)
    longest = max(longest, texelFetch(pausedWalks, ivec2(x / FOLD, x % FOLD), 0).w >> 9);
#endif
  vec2 corner = vec2(left + (gl_VertexID & 1) * LIST_STRIP, (gl_VertexID >> 1) * longest);
  gl_Position = vec4(corner * 2.0 / vec2(width, USES(HAS_LISTS) ? MAX_HITS : 1) - 1.0, 0.0, 1.0);
}
