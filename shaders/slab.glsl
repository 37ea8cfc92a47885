// Where a ray meets a door, a thin wall or a sliding pushwall. Twin of src/render/cpu/slab.ts.

// The face that `meetSlab` last found.
int slabFace;

int meetDiagonal(int x, int y, int run) {
  // How far south of the diagonal the eye is, and how fast the ray goes south of it.
  int south = run == RUN_NW_SE ? y - x : y + x - ONE;
  int rate = run == RUN_NW_SE ? ray.y - ray.x : ray.y + ray.x;
  int dist = rate == 0 ? -1 : distanceTo(-south, rate);
  int enter = max(distanceTo((ray.x < 0 ? ONE : 0) - x, ray.x), distanceTo((ray.y < 0 ? ONE : 0) - y, ray.y));
  int leave = min(distanceTo((ray.x < 0 ? 0 : ONE) - x, ray.x), distanceTo((ray.y < 0 ? 0 : ONE) - y, ray.y));
  slabFace = rate < 0 ? SOUTH : NORTH;
  // `enter` is FAR only for a ray that runs along the cell's edge.
  return (dist >= enter || enter == FAR) && dist <= leave ? dist : -1;
}

// The distance to the slab in the walk's cell, or -1.
int meetSlab(int slot, int flags) {
  int run = flags >> RUN_SHIFT & 3;
  int x = posX - (map.x << 16);
  int y = posY - (map.y << 16);
  if (run >= RUN_NW_SE) return meetDiagonal(x, y, run);

  bool runsX = run == RUN_X;
  int along = runsX ? x : y;
  int across = runsX ? y : x;
  int rayAlong = runsX ? ray.x : ray.y;
  int rayAcross = runsX ? ray.y : ray.x;
  ivec4 slab = slotPart(slot, SLOT_SLAB);
  int front = distanceTo((rayAcross < 0 ? slab.y : slab.x) - across, rayAcross);
  int back = distanceTo((rayAcross < 0 ? slab.x : slab.y) - across, rayAcross);
  int enter = rayAlong == 0 ? -1 : distanceTo((rayAlong < 0 ? ONE : 0) - along, rayAlong);
  int dist = max(front, enter);
  // A ray through the joint of two slabs meets the second only, so glass is not tinted twice.
  bool leavesByEnd = runsX == (error <= 0);
  int leave = leavesByEnd ? distanceTo((rayAlong < 0 ? 0 : ONE) - along, rayAlong) : FAR;
  if (dist < 0 || dist > back || dist >= leave) return -1;

  int place = withinCell(along, rayAlong, dist, 0);
  if (place >= slab.z && place < slab.w) return -1;
  bool crossesX = runsX == (front < enter);
  slabFace = crossesX ? (ray.x < 0 ? EAST : WEST) : ray.y < 0 ? SOUTH : NORTH;
  return dist;
}
