// Works out, once for a hit, all that its pixels share: texture column, mip level and light.
// Twin of src/render/cpu/stripe.ts. One fragment a hit: x is the column and y the place in its list.

uniform isampler2DArray hits;

layout(location = 0) out ivec4 outRows;
layout(location = 1) out ivec4 outPlanes;
layout(location = 2) out ivec4 outWall;
layout(location = 3) out ivec4 outLight;

// Where a hit is along its face, west to east or north to south: the tutorial's `wallX`, 0 up to ONE.
int alongFace(ivec2 ray, int face, int dist, ivec2 cell) {
  return (face & 1) != 0 ? withinCell(posY, ray.y, dist, cell.y) : withinCell(posX, ray.x, dist, cell.x);
}

// Moves `along` with the slab that it is on.
int alongSlab(int slot, int flags, int face, int along) {
  ivec4 slab = slotPart(slot, SLOT_SLAB);
  if ((flags & SLAB_IS_BLOCK) != 0) {
    bool onSide = (face & 1) != (flags >> RUN_SHIFT & 3);
    return onSide ? (along - (slab.x > 0 ? slab.x : slab.y)) & 0xffff : along;
  }
  int edge = along < slab.z ? slab.z : slab.w;
  return (along - edge + slotPart(slot, SLOT_SLAB_HEIGHTS).z) & 0xffff;
}

// `acrossLod` and `downLod` are the share of the texture that a pixel covers each way.
int wallMip(int size, int acrossLod, int downLod) {
  return mipOf(size, max(acrossLod + lodOf(size & SIZE_MASK), downLod + lodOf(size >> 12 & SIZE_MASK)) + 8);
}

int packPlane(int rise) {
  int size = min(abs(rise), (1 << LOD_SHIFT) - 1);
  return size | lodOf(size) << LOD_SHIFT;
}

// A bare level's whole stripe in one texel: the wall's address or ~the sky's, its rows | halves of the side shade << 26,
// then `v` and its step, whose unused top bits hold the number of texels in the column.
ivec4 packBare(int column, int kind, int upright, int shade, ivec4 wall) {
  ivec2 size = ivec2(wall.y, wall.y >> 6) & 63;
  int address = kind == HIT_MISS ? ~READ_SHORT(skyColumns, column).x : wall.x;
  return ivec4(address, upright | shade << KIND_SHIFT, wall.zw & ((1 << V_BITS) - 1) | size << V_BITS);
}

void makeStripe(int column, ivec4 hit) {
  int kind = kindOf(hit);
  int face = hit.x >> FACE_SHIFT & 3;
  int dist = hit.y;
  int from = hit.z & ROW_MASK;
  bool overRoof = (hit.w >> ROOF_SHIFT & 1) != 0;
  ivec2 ray = rayOf(column);
  bool onSlab = USES(HAS_SLABS) && (kind == HIT_SLAB || kind == HIT_LAYER);
  ivec2 normal = ivec2(int(face == EAST) - int(face == WEST), int(face == SOUTH) - int(face == NORTH));

  ivec2 cell = ivec2(hit.w, hit.w >> MAP_BITS) & MAP_MASK;
  int far = cellAt(cell);
  int near = cellAt(onSlab || kind == HIT_MISS ? cell : cell + normal);
  ivec4 nearShape = slotPart(near, SLOT_SHAPE);
  int floorZ = overRoof ? nearShape.w : nearShape.y;
  int ceilingZ = overRoof ? SKY : nearShape.z;
  outRows = ivec4(hit.x & (UNDER_SKY - 1) | (ceilingZ == SKY ? UNDER_SKY : 0) | (overRoof ? ON_ROOF : 0), dist, hit.z, 0);
  outPlanes = ivec4(packPlane(floorZ - posZ), packPlane(ceilingZ - posZ), 0, 0);

  // Which texture, and the heights that it spans. A wall's repeats every cell.
  int flags = slotPart(far, SLOT_SHAPE).x;
  ivec4 skins = slotPart(far, SLOT_FACES + face);
  int crown = 0, span = 0;
  if (USES(HAS_LAYERS) && kind == HIT_DECAL) {
    ivec4 decal = slotPart(far, SLOT_DECALS + face);
    skins = decal.xyxy;
    span = decal.w;
    crown = floorZ + decal.z + span;
  } else if (onSlab && (flags & SLAB_IS_BLOCK) == 0) {
    ivec4 heights = slotPart(far, SLOT_SLAB_HEIGHTS);
    skins = slotPart(far, SLOT_SLAB_SKIN).xyxy;
    crown = heights.y;
    span = crown - heights.x;
  } else if (kind == HIT_WALL && (nearShape.x & HAS_JAMB) != 0 && (face & 1) != (nearShape.x >> RUN_SHIFT & 3)) {
    skins = slotPart(near, SLOT_SLAB_SKIN).zwzw;
  }
  int along = alongFace(ray, face, dist, cell);
  int slid = onSlab ? alongSlab(far, flags, face, along) : along;
  // A wall reads left to right from every side. A door or thin wall has one picture, seen mirrored from behind.
  int u = face < SOUTH && !(onSlab && (flags & SLAB_IS_BLOCK) == 0) ? ONE - 1 - slid : slid;
  int run = onSlab ? flags >> RUN_SHIFT & 3 : 0;
  if (run >= RUN_NW_SE) normal.x = run == RUN_NW_SE ? -normal.y : normal.y;

  // The height at the first row, exactly, so that no texel wraps round from the other edge.
  int scale = scaleAt(dist);
  int below = (from << 8) + 128 - horizon;
  int drop = divide(abs(below), scale, 16);
  int z = below < 0 ? posZ + drop : posZ - drop;
  int zStep = divide(16, scale, 30);
  int v = span > 0 ? divide(clamp(crown - z, 0, span - 1), span, V_BITS) : -z << (V_BITS - 16);
  int vStep = span > 0 ? divide(zStep, span, 16) : zStep;

  int pixelLod = 8 * 16 - lodOf(scale);
  int slant = max(RAY_BITS * 16 - 8 - lodOf(abs(normal.x * ray.x + normal.y * ray.y)), 0);
  int downLod = span > 0 ? pixelLod + 16 * 16 - lodOf(span) : pixelLod;
  int lowerMip = wallMip(skins.y, pixelLod + slant, downLod);
  int upperMip = wallMip(skins.w, pixelLod + slant, downLod);
  int brightness = normal.x == 0 ? 256 : normal.y == 0 ? sideShade : (256 + sideShade) >> 1;
  outWall.xy = ivec2(mipColumn(skins.x, skins.y, lowerMip, u), mipHeight(skins.y, lowerMip) | brightness << 12);
  outWall.zw = ivec2(v - from * vStep, vStep);
  outPlanes.zw = ivec2(mipColumn(skins.z, skins.w, upperMip, u), mipHeight(skins.w, upperMip) | brightness << 12);

#if !USES(NOT_BARE)
  outWall = packBare(column, kind, hit.z, normal.x == 0 ? 0 : normal.y == 0 ? 2 : 1, outWall);
#endif
#if USES(HAS_LIGHT)
  // A sample in front of the face, so that no light comes from behind it.
  ivec2 place = ivec2(posX + mul24(dist, ray.x), posY + mul24(dist, ray.y)) + normal * (ONE >> SAMPLE_BITS);
  ivec3 point, even;
  int lightZ, reach;
  uprightLightAt(place, point, even, lightZ, reach);
  int perReach = (1 << (FADE_BITS + 3)) / reach;
  int fadeStep = mul16(zStep >> (V_BITS - 16), perReach);
  outLight.xy = ivec2(packLight(dim(point, brightness)), packLight(dim(even, brightness)));
  outLight.zw = ivec2(mul16(lightZ - z, perReach) - from * fadeStep, fadeStep);
#endif
}

ivec4 hitAt(int column, int at) {
  return texelFetch(hits, ivec3(column / FOLD, column & (FOLD - 1), at), 0);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  ivec4 hit = hitAt(at.x, at.y);
  outRows = outPlanes = outWall = outLight = ivec4(0);
  if (kindOf(hit) != HIT_NONE) makeStripe(at.x, hit);
#if USES(HAS_LISTS)
  int before = at.y - 1;
  while (before >= 0 && kindOf(hitAt(at.x, before)) >= HIT_LAYER) before--;
  if (before >= 0) outRows.w = hitAt(at.x, before).y;
#endif
}
