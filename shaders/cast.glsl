// One column's walk, front to back, into a list of hits. Twin of src/render/cpu/cast.ts.
// Each hit narrows the rows that are still open, `top` up to `bottom`, until none are.
//
// A fragment can write only four texels. So a long list is made in rounds: each writes three hits and the state that
// the next round goes on from. No cell is walked twice, and a flat level needs one round.

uniform int firstHit;

layout(location = 0) out ivec4 hit0;
#if USES(HAS_LISTS)
layout(location = 1) out ivec4 hit1;
layout(location = 2) out ivec4 hit2;
layout(location = 3) out ivec4 pausedWalk;
#define HITS_PER_ROUND 3
#else
#define HITS_PER_ROUND 1
#endif

int count, top, bottom, link, phase;
// 1 while the ray passes over walls and roofs, out of doors.
int overRoof;

void emit(int kind, int face, int dist, int from, int to, ivec2 cell) {
  ivec4 hit = ivec4(
    top | bottom << ROW_BITS | kind << KIND_SHIFT | face << FACE_SHIFT,
    dist,
    from | to << ROW_BITS | link << LINK_SHIFT,
    cell.x | cell.y << MAP_BITS | overRoof << ROOF_SHIFT);
  if (count == firstHit) hit0 = hit;
#if USES(HAS_LISTS)
  if (count == firstHit + 1) hit1 = hit;
  if (count == firstHit + 2) hit2 = hit;
#endif
  count++;
  if (kind >= HIT_LAYER) link = count;
}

void hitSlab(int slot, ivec4 shape) {
  int dist = meetSlab(slot, shape.x);
  if (dist < 0) return;
  int scale = scaleAt(dist);
  ivec4 heights = slotPart(slot, SLOT_SLAB_HEIGHTS);
  int to = clamp(rowOf(heights.x, scale), top, bottom);
  int from = clamp(rowOf(min(heights.y, shape.z), scale), top, to);
  bool closes = (shape.x & SLAB_CLOSES) != 0 || count == MAX_HITS - 1;
  if (closes) top = bottom = from;
  if (closes || from < to) emit(closes ? HIT_SLAB : HIT_LAYER, slabFace, dist, from, to, map);
}

void hitEdge(int face, int dist, int floorZ, int ceilingZ) {
  int scale = scaleAt(dist);
  int to = clamp(rowOf(floorZ, scale), top, bottom);
  int from = ceilingZ == SKY ? top : clamp(rowOf(ceilingZ, scale), top, to);
  top = bottom = from;
  emit(HIT_MISS, face, dist, from, to, map);
}

// The distance to the grid line that the next step crosses.
int nextLine() {
  ivec2 offset = ((map + max(steps, 0)) << 16) - ivec2(posX, posY);
  return distanceTo(error <= 0 ? offset.x : offset.y, error <= 0 ? ray.x : ray.y);
}

int nextFace() {
  return error <= 0 ? (ray.x < 0 ? EAST : WEST) : ray.y < 0 ? SOUTH : NORTH;
}

// Crosses into a cell of slot `far`, unless a decal has to be written first.
void hitBoundary(int floorZ, int ceilingZ, int far, ivec2 cell) {
  ivec4 shape = slotPart(far, SLOT_SHAPE);
  int roof = shape.w;
  bool block = (shape.x & IS_SOLID) != 0 || (overRoof != 0 && shape.z != SKY);
  // Out of doors the ray goes on over a block, so that towers show behind it.
  int farFloor = block ? (ceilingZ == SKY ? roof : ceilingZ) : shape.y;
  int farCeiling = block ? ceilingZ : shape.z;
  bool wall = block && overRoof == 0;
  bool aboveAll = false;

  if (wall || farFloor != floorZ || farCeiling != ceilingZ) {
    int face = nextFace();
    int dist = nextLine();
    int scale = scaleAt(dist);
    bool last = count == MAX_HITS - 1;
    int skyline = farCeiling != SKY ? roof : last ? farFloor : SKY;
    int head = ceilingZ == SKY ? skyline : ceilingZ;
    int to = clamp(rowOf(floorZ, scale), top, bottom);
    int from = head == SKY ? top : clamp(rowOf(head, scale), top, to);
    int farTop = farCeiling == SKY || last ? from : clamp(rowOf(farCeiling, scale), from, to);
    int farBottom = last ? from : clamp(rowOf(farFloor, scale), farTop, to);

#if USES(HAS_LAYERS)
    if ((shape.x >> (DECAL_SHIFT + face) & 1) != 0 && count < MAX_HITS - 2 && phase != DECAL_DONE) {
      ivec4 decal = slotPart(far, SLOT_DECALS + face);
      int foot = rowOf(floorZ + decal.z, scale);
      int crown = rowOf(floorZ + decal.z + decal.w, scale);
      bool low = foot > farBottom && farBottom < to;
      int first = max(crown, low ? farBottom : from);
      int end = min(foot, low ? to : farTop);
      if (first < end) {
        emit(HIT_DECAL, face, dist, first, end, cell);
        phase = DECAL_DONE;
        return;
      }
    }
#endif
    if (wall || farTop != top || farBottom != bottom) {
      top = farTop;
      bottom = farBottom;
      emit(wall ? HIT_WALL : HIT_STEP, face, dist, from, to, cell);
    }
    aboveAll = farCeiling == SKY && summit >= posZ && rowOf(summit, scale) >= bottom;
  }
  overRoof = int(block);
  phase = aboveAll ? ABOVE_ALL : ENTERED;
  advance();
}

// Runs through cells of slot `near`, which hold nothing to draw. Returns the next cell's slot, or -1 past the edge.
int runThrough(int near, bool plain, out ivec2 next) {
  int far;
  for (;;) {
#if USES(HAS_CLEARANCE)
    // Cells with any clearance are all of one shape, so `near` still describes where the leap lands.
    int index = map.y * mapWidth + map.x;
    int clear = int(READ(clearance, index).x);
    if (clear > 1 && overRoof == 0) {
      leap(clear);
      continue;
    }
#endif
    next = error <= 0 ? ivec2(map.x + steps.x, map.y) : ivec2(map.x, map.y + steps.y);
    far = uint(next.x) < uint(mapWidth) && uint(next.y) < uint(mapHeight) ? cellAt(next) : -1;
    if (far != near || !plain) break;
    advance();
  }
  return far;
}

void castColumn() {
  // Each turn writes a hit or goes a cell on, so the map's edge bounds the loop.
  do {
    int near = cellAt(map);
    ivec4 shape = slotPart(near, SLOT_SHAPE);
    if (phase == ABOVE_ALL) {
      int to = bottom;
      bottom = top;
      emit(HIT_MISS, NORTH, FAR, top, to, map);
    } else if (USES(HAS_SLABS) && phase == ENTERED && (shape.x & IS_SLAB) != 0 && overRoof == 0) {
      phase = LEAVING;
      hitSlab(near, shape);
    } else {
      int floorZ = overRoof != 0 ? shape.w : shape.y;
      int ceilingZ = overRoof != 0 ? SKY : shape.z;
      ivec2 next;
      int far = runThrough(near, (shape.x & (IS_SOLID | IS_SLAB)) == 0 || overRoof != 0, next);
      if (far < 0) hitEdge(nextFace(), nextLine(), floorZ, ceilingZ);
      else hitBoundary(floorZ, ceilingZ, far, next);
    }
  } while (top < bottom && count < firstHit + HITS_PER_ROUND);
}

void main() {
  ivec2 fragment = ivec2(gl_FragCoord.xy);
  int column = min(fragment.x * FOLD + fragment.y, width - 1);
  startWalk(column);
  count = top = overRoof = link = 0;
  bottom = height;
  phase = ENTERED;
  hit0 = ivec4(HIT_NONE);
#if USES(HAS_LISTS)
  hit1 = hit2 = hit0;
  if (firstHit > 0) {
    ivec4 paused = texelFetch(pausedWalks, fragment, 0);
    map = ivec2(paused.x, paused.x >> MAP_BITS) & MAP_MASK;
    error = paused.y;
    top = paused.z & ROW_MASK;
    bottom = paused.z >> ROW_BITS;
    overRoof = paused.w & 1;
    phase = paused.w >> 1 & 3;
    link = paused.w >> 3 & 63;
    count = paused.w >> 9;
  }
#endif
  if (top < bottom) castColumn();
#if USES(HAS_LISTS)
  int progress = overRoof | phase << 1 | link << 3 | count << 9;
  pausedWalk = ivec4(map.x | map.y << MAP_BITS, error, top | bottom << ROW_BITS, progress);
#endif
}
