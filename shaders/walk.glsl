// The DDA: a ray's way from cell to cell. Twin of src/render/cpu/walk.ts.
// Its state is global because some drivers lose precision inside structs.

ivec2 ray; // 8.24
ivec2 steps;
ivec2 speed; // the ray's size on each axis
ivec2 map;
// The tutorial's `sideDistX - sideDistY`, times `speed.x·speed.y` so that nothing is divided. The next step is along
// x when it is 0 or less.
int error;

void startWalk(int column) {
  ray = rayOf(column);
  steps = ivec2(ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1);
  speed = abs(ray);
  map = ivec2(posX, posY) >> 16;
  int sideX = ray.x < 0 ? posX & 0xffff : ONE - (posX & 0xffff);
  int sideY = ray.y < 0 ? posY & 0xffff : ONE - (posY & 0xffff);
  // The 44-bit difference, in two parts. Rounding it up to 28 bits keeps its sign through every later step.
  int high = sideX * (speed.y >> 12) - sideY * (speed.x >> 12);
  int low = sideX * (speed.y & 0xfff) - sideY * (speed.x & 0xfff);
  error = (high + ((low + 0xfff) >> 12) + 15) >> 4;
}

// Goes one cell on.
void advance() {
  if (error <= 0) {
    map.x += steps.x;
    error += speed.y;
  } else {
    map.y += steps.y;
    error -= speed.x;
  }
}

// Goes `count` cells (at most 28) along the ray's faster axis at once, to just where single steps would have led.
void leap(int count) {
  bool fastX = speed.x >= speed.y;
  int owed = fastX ? error + (count - 1) * speed.y - 1 : (count - 1) * speed.x - error;
  int other = owed >= 0 ? max(owed, 0) / max(speed.x, speed.y) + 1 : 0;
  ivec2 along = fastX ? ivec2(count, other) : ivec2(other, count);
  map += along * steps;
  error = int(uint(error) + uint(along.x) * uint(speed.y) - uint(along.y) * uint(speed.x));
}
