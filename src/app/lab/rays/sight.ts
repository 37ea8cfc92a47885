// What the engine sees now, gathered for the figures and the tables.
import { type ColumnTrace, trace, type View, type World } from '../../../index.ts';
import { cameraOf, castSteps, cpuHits, type WallHit } from '../../../render/inspect.ts';
import type { Cell as Point } from '../edit/area.ts';
import type { Camera } from './mistakes.ts';

export type Axis = 'x' | 'y';

export interface Sight {
  view: View;
  camera: Camera;
  pos: Point;
  /** The real caster's, one for each column. */
  hits: WallHit[];
}

/** One column's DDA, paused at a stage: 0 is the set-up, then come the steps, and the last measures the wall. */
export interface Study {
  column: number;
  hit: WallHit;
  row: ColumnTrace;
  steps: ReturnType<typeof castSteps>;
  stage: number;
  measuring: boolean;
  /** The index in `steps` of the cell that the ray is in. */
  step: number;
  ray: Point;
  sideDist: Point;
  deltaDist: Point;
}

export function look(world: World, view: View): Sight {
  const camera = cameraOf(world, view);
  return { view, camera, pos: { x: camera.posX, y: camera.posY }, hits: cpuHits(world, view) };
}

export function study(world: World, { view, hits }: Sight, column: number, wantedStage: number): Study {
  const steps = castSteps(world, view, column);
  const stage = Math.min(wantedStage, steps.length);
  const step = Math.min(stage, steps.length - 1);
  const hit = hits[column];
  return {
    column,
    hit,
    row: trace(world, view)[column],
    steps,
    stage,
    measuring: stage === steps.length,
    step,
    ray: { x: hit.rayDirX, y: hit.rayDirY },
    sideDist: { x: steps[step].sideDistX, y: steps[step].sideDistY },
    deltaDist: { x: Math.abs(1 / hit.rayDirX), y: Math.abs(1 / hit.rayDirY) },
  };
}

/** The axis that a step went along, and how far along the ray it crossed the grid line. `step` is 1 or more. */
export function crossingOf({ steps }: Study, step: number): { axis: Axis; distance: number } {
  const { sideDistX, sideDistY } = steps[step - 1];
  return steps[step].side === 0 ? { axis: 'x', distance: sideDistX } : { axis: 'y', distance: sideDistY };
}

/** How the map's axes are named. The tutorial indexes `worldMap[x][y]`, so its x is our y. */
export class Naming {
  tutorial = false;

  /** Our axes, the one that is called x first. */
  get axes(): Axis[] {
    return this.tutorial ? ['y', 'x'] : ['x', 'y'];
  }

  /** What one of our axes is called. */
  of(axis: Axis): Axis {
    return this.axes[0] === axis ? 'x' : 'y';
  }

  /** Such as `sideDistX`. */
  name(stem: string, axis: Axis): string {
    return stem + this.of(axis).toUpperCase();
  }

  side(side: number): number {
    return this.tutorial ? 1 - side : side;
  }

  pair(point: Point, digits = 0): string {
    return `(${this.axes.map((axis) => decimal(point[axis], digits)).join(', ')})`;
  }
}

export function decimal(value: number | null, digits = 3): string {
  if (value === null) return '–';
  if (Math.abs(value) >= 1e9) return '∞';
  const text = value.toFixed(digits);
  return Number(text) === 0 ? text.replace('-', '') : text.replace('-', '−');
}
