// Cuts a bare level's picture into regions, so that most pixels run a program that knows what they show. Each strip
// of columns has five, from the top: ceiling, mixed, wall, mixed, floor. It changes no pixel, and has no twin.

#if USES(ONLY_WALLS)
#define REGION 2
#elif USES(ONLY_PLANES)
#define REGION (gl_InstanceID & 1) * 4
#else
#define REGION (gl_InstanceID & 1) * 2 + 1
#endif

void main() {
  passNumbers();
  int left = (USES(ONLY_WALLS) ? gl_InstanceID : gl_InstanceID >> 1) * STRIP;
  // The rows that some column has a wall in, and those that every column has.
  ivec2 some = ivec2(height, 0), every = ivec2(0, height);
  for (int x = left; x < min(left + STRIP, width); x++) {
    ivec4 stripe = texelFetch(stripeWalls, ivec2(x, 0), 0);
    ivec2 upright = unpackRows(stripe.y);
    some = ivec2(min(some.x, upright.x), max(some.y, upright.y));
    every = stripe.x < 0 ? ivec2(height, 0) : ivec2(max(every.x, upright.x), min(every.y, upright.y));
  }
  if (every.x >= every.y) every = some.xx;

  int edge = REGION + (gl_VertexID >> 1);
  int y = edge == 0 ? 0 : edge == 1 ? some.x : edge == 2 ? every.x : edge == 3 ? every.y : edge == 4 ? some.y : height;
  vec2 corner = vec2(left + (gl_VertexID & 1) * STRIP, height - y);
  gl_Position = vec4(corner * 2.0 / vec2(width, height) - 1.0, 0.0, 1.0);
}
