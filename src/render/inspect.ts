// The seam between the stages, for tests and the lab. The package does not export it.
import type { Bitmap } from '../world/level.ts';
import type { World } from '../world/world.ts';
import { castColumn } from './cpu/cast.ts';
import { clamp } from './cpu/fixed.ts';
import { rayXOf, rayYOf, rowOf, scaleAt } from './cpu/project.ts';
import type { Column } from './cpu/shade.ts';
import { makeStripe } from './cpu/stripe.ts';
import type { Frame } from './frame.ts';
import { createContext, GpuRenderer } from './gpu/renderer.ts';
import * as L from './layout.ts';
import { prepare } from './prepare.ts';
import { drawBitmap } from './render.ts';
import type { View } from './view.ts';
import { firstWall, type WallHit } from './wall-hit.ts';

export { cameraOf } from './prepare.ts';
export type { WallHit } from './wall-hit.ts';

/** A cell that a ray is in, with the tutorial's values on arriving there. */
export interface CastStep {
  mapX: number;
  mapY: number;
  /** 0 when the step into it was along x. For the first cell, 0. */
  side: number;
  sideDistX: number;
  sideDistY: number;
}

/** The cells that the CPU's caster visits for a column, from the eye's to the first wall. */
export function castSteps(world: World, view: View, column: number): CastStep[] {
  const frame = prepare(world, view);
  const hits = new Int32Array(L.MAX_HITS * 4);
  const steps: CastStep[] = [];
  const sideDist = (cell: number, pos: number, ray: number): number =>
    ray === 0 ? Infinity : Math.abs(((cell + (ray < 0 ? 0 : 1) - pos / L.ONE) * (1 << L.RAY_BITS)) / ray);
  castColumn(frame, column, hits, (mapX, mapY) => {
    const side = steps.at(-1)?.mapX === mapX ? 1 : 0;
    const sideDistX = sideDist(mapX, frame.posX, rayXOf(frame, column));
    steps.push({ mapX, mapY, side, sideDistX, sideDistY: sideDist(mapY, frame.posY, rayYOf(frame, column)) });
  });
  const wall = firstWall(frame, column, hits);
  return steps.slice(0, steps.findIndex((step) => step.mapX === wall.mapX && step.mapY === wall.mapY) + 1);
}

/** Every column's whole list from the CPU, laid out as `GpuRenderer.readHits` gives it. */
export function castHits(frame: Frame): Int32Array {
  const words = (frame.features & L.HAS_LISTS ? L.MAX_HITS : 1) * 4;
  const hits = new Int32Array(frame.width * words);
  for (let x = 0; x < frame.width; x++) castColumn(frame, x, hits.subarray(x * words, (x + 1) * words));
  return hits;
}

function firstWalls(frame: Frame, hits: Int32Array): WallHit[] {
  return Array.from({ length: frame.width }, (_, x) =>
    firstWall(frame, x, hits.subarray((x * hits.length) / frame.width)),
  );
}

export function cpuHits(world: World, view: View): WallHit[] {
  const frame = prepare(world, view);
  return firstWalls(frame, castHits(frame));
}

/** A GPU renderer on a canvas of its own, whose results can be read. */
export class GpuProbe {
  readonly gl: WebGL2RenderingContext;
  readonly renderer: GpuRenderer;

  constructor() {
    const gl = createContext(document.createElement('canvas'));
    if (!gl) throw new Error('This browser has no WebGL2');
    this.gl = gl;
    this.renderer = new GpuRenderer(gl);
  }

  hits(world: World, view: View): WallHit[] {
    const frame = this.#draw(world, view);
    return firstWalls(frame, this.renderer.readHits(frame));
  }

  pixels(world: World, view: View): Bitmap {
    this.#draw(world, view);
    return this.renderer.read();
  }

  dispose(): void {
    this.renderer.dispose();
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #draw(world: World, view: View): Frame {
    const frame = prepare(world, view);
    const refusal = this.gl.isContextLost() ? 'The WebGL context was lost' : this.renderer.refusal(frame);
    if (refusal) throw new Error(refusal);
    this.renderer.draw(frame);
    return frame;
  }
}

/** Writes a wall from elsewhere as a column's only hit, standing on the floor of the eye's cell. */
function adopt(frame: Frame, wall: WallHit, column: Column): void {
  const x = clamp(wall.mapX, 0, frame.mapWidth - 1);
  const y = clamp(wall.mapY, 0, frame.mapHeight - 1);
  const face = wall.side === 0 ? (wall.rayDirX < 0 ? L.EAST : L.WEST) : wall.rayDirY < 0 ? L.SOUTH : L.NORTH;
  const slots = frame.slots.data;
  const shape = frame.cells.data[y * frame.mapWidth + x] * L.SLOT_TEXELS * 4;
  const here = frame.cells.data[(frame.posY >> 16) * frame.mapWidth + (frame.posX >> 16)] * L.SLOT_TEXELS * 4;
  const kind = !wall.hit ? L.HIT_MISS : slots[shape] & L.IS_SLAB ? L.HIT_SLAB : L.HIT_WALL;
  const distance = clamp(Math.floor(wall.distance * L.ONE), 0, L.FAR) | 0;
  const scale = scaleAt(frame, distance);
  const outside = slots[here + 2] === L.SKY;
  const to = clamp(rowOf(frame, slots[here + 1], scale), 0, frame.height);
  const from = clamp(rowOf(frame, outside ? slots[shape + 3] : slots[here + 2], scale), 0, to);
  const { hits, stripes } = column;
  hits.set([
    from | (from << L.ROW_BITS) | (kind << L.KIND_SHIFT) | (face << L.FACE_SHIFT),
    distance,
    from | (to << L.ROW_BITS),
    x | (y << L.MAP_BITS),
  ]);
  makeStripe(frame, column.x, hits, 0, clamp(Math.floor(wall.wallX * L.ONE), 0, L.ONE - 1), stripes);
  stripes[0] = (stripes[0] & ~L.UNDER_SKY) | (outside ? L.UNDER_SKY : 0);
  stripes[L.STRIPE_PLANES] = frame.floorPlane;
  stripes[L.STRIPE_PLANES + 1] = frame.ceilingPlane;
  column.count = 1;
}

/** Draws walls that were found some other way, one for each column, with the CPU's own shading. */
export function shadeHits(world: World, view: View, walls: readonly WallHit[], into?: Bitmap): Bitmap {
  return drawBitmap(prepare(world, view), into, (frame, column) => adopt(frame, walls[column.x], column));
}
