import type { Grid } from './grid.ts';
import { EPSILON, length } from './numbers.ts';
import { type Obstacle, Obstacles } from './obstacles.ts';
import { SPRITE_RADIUS, type SpriteIndex } from './sprite-index.ts';
import type { Body } from './types.ts';

/** The highest ledge that is walked onto. */
export const STEP = 0.3;
/** With a step, this just fits under a ceiling at 1. */
export const BODY_HEIGHT = 0.7;
/** A body overlaps what is closer than its radius by more than this. Less is touching. */
export const TOUCH = 1e-6;

/** Smaller bodies would need too many strides. */
const MIN_RADIUS = 0.01;
const MAX_PUSHES = 12;

type Cylinder = Required<Omit<Body, 'solid'>>;

/** Sliding collision for upright cylinders. */
export class Collider {
  /** From `measureRoom`: the heights of what the body would stand on, and of what is over it. */
  floor = 0;
  ceiling = 0;
  readonly #grid: Grid;
  readonly #obstacles: Obstacles;
  /** Where the body would be after a stride. */
  readonly #trial: Cylinder = { x: 0, y: 0, z: 0, radius: 0, height: 0 };
  /** Stands in for a body whose fields are optional. */
  readonly #proxy: Cylinder = { ...this.#trial };
  readonly #stride = { x: 0, y: 0, length: 0 };

  constructor(grid: Grid, index: SpriteIndex) {
    this.#grid = grid;
    this.#obstacles = new Obstacles(grid, index);
  }

  measureRoom(body: Cylinder): void {
    this.#obstacles.gather(body, body.radius, body);
    this.#findRoom(body);
  }

  /** Moves a sprite or another body of a program's. One on the floor follows the floor; others keep their height. */
  move(body: Body, dx: number, dy: number, player: Body): boolean {
    const grid = this.#grid;
    const proxy = this.#proxy;
    const isSprite = 'texture' in body;
    const before = grid.shapeUnder(body).floor;
    proxy.x = body.x;
    proxy.y = body.y;
    proxy.z = Math.max(before, isSprite ? before + (body.z ?? 0) : (body.z ?? before));
    proxy.radius = body.radius ?? SPRITE_RADIUS;
    // A sprite's height is its picture's, which usually fills the corridor.
    proxy.height = Math.min(body.height ?? BODY_HEIGHT, isSprite ? BODY_HEIGHT : Infinity);
    const walks = proxy.z <= before + EPSILON;
    const free = this.slide(proxy, dx, dy, walks, body, body.solid ? player : undefined);
    body.x = proxy.x;
    body.y = proxy.y;
    const after = grid.shapeUnder(body).floor;
    if (body.z !== undefined && after !== before) {
      if (isSprite && !walks) body.z = proxy.z - after;
      if (!isSprite && walks) body.z = after;
    }
    return free;
  }

  /** Moves a body as far as it can go, up steps if it `walks`. Returns whether nothing was in its way. */
  slide(body: Cylinder, dx: number, dy: number, walks: boolean, self: object = body, player?: Body): boolean {
    const trial = this.#trial;
    const stride = this.#stride;
    const distance = length(dx, dy);
    trial.radius = Math.max(body.radius, MIN_RADIUS);
    trial.height = body.height;
    // A stride of half the radius can't carry the centre across even a wall with no thickness.
    const strides = Math.ceil((2 * distance) / trial.radius);
    stride.x = dx / strides;
    stride.y = dy / strides;
    stride.length = distance / strides;
    let free = true;
    for (let i = 0; i < strides; i++) {
      this.#obstacles.gather(body, 2 * trial.radius, self);
      if (player) this.#obstacles.addBody(player, 0);
      const moved =
        (walks && this.#try(body, true, true)) || this.#try(body, false, true) || this.#try(body, false, false);
      if (!moved) return false;
      free &&= trial.x === body.x + stride.x && trial.y === body.y + stride.y;
      const stuck = length(trial.x - body.x, trial.y - body.y) < EPSILON;
      body.x = trial.x;
      body.y = trial.y;
      body.z = trial.z;
      if (stuck) break;
    }
    return free;
  }

  /** Takes one stride with `trial`. With `eases`, a body that overlaps something is also eased out of it. */
  #try(body: Cylinder, climbs: boolean, eases: boolean): boolean {
    const trial = this.#trial;
    const { list, count } = this.#obstacles;
    for (let i = 0; i < count; i++) {
      const obstacle = list[i];
      obstacle.keep = -Infinity;
      // Sprites, which have padding, are never steps.
      const reach = body.z + (climbs && !obstacle.pad ? STEP : 0);
      if (obstacle.top <= reach + EPSILON || obstacle.bottom >= body.z + body.height - EPSILON) continue;
      obstacle.measure(body);
      // A body may leave a block that was put round it in any direction.
      if (obstacle.distance + obstacle.pad < 0) continue;
      obstacle.keep = Math.min(trial.radius, obstacle.distance + (eases ? this.#stride.length : 0));
    }
    trial.x = body.x + this.#stride.x;
    trial.y = body.y + this.#stride.y;
    trial.z = body.z;
    if (!this.#pushOut() || length(trial.x - body.x, trial.y - body.y) > trial.radius) return false;
    // From a pose on a wall's face, the joint between two blocks would be a way in.
    const cell = this.#grid.indexAt(trial.x, trial.y);
    if (cell !== this.#grid.indexAt(body.x, body.y) && this.#grid.shapeUnder(trial).solid) return false;
    if (!climbs) return true;
    this.#findRoom(trial);
    trial.z = Math.max(body.z, this.floor);
    return trial.z === body.z || this.ceiling - trial.z >= body.height - EPSILON;
  }

  /** The deepest obstacle goes first: along a wall that is the face, so the corners at its joints never catch. */
  #pushOut(): boolean {
    const trial = this.#trial;
    const { list, count } = this.#obstacles;
    for (let push = 0; push < MAX_PUSHES; push++) {
      let deepest: Obstacle | undefined;
      let depth = EPSILON;
      for (let i = 0; i < count; i++) {
        const obstacle = list[i];
        if (obstacle.keep === -Infinity) continue;
        obstacle.measure(trial);
        if (obstacle.keep - obstacle.distance <= depth) continue;
        depth = obstacle.keep - obstacle.distance;
        deepest = obstacle;
      }
      if (!deepest) return true;
      trial.x = deepest.nearX + deepest.awayX * (deepest.keep + deepest.pad);
      trial.y = deepest.nearY + deepest.awayY * (deepest.keep + deepest.pad);
    }
    return false;
  }

  #findRoom(body: Cylinder): void {
    const { list, count } = this.#obstacles;
    this.floor = this.#grid.shapeUnder(body).floor;
    this.ceiling = Infinity;
    for (let i = 0; i < count; i++) {
      const obstacle = list[i];
      obstacle.measure(body);
      if (obstacle.distance >= body.radius - TOUCH) continue;
      if (obstacle.top <= body.z + STEP + EPSILON) this.floor = Math.max(this.floor, obstacle.top);
      else if (obstacle.bottom > body.z) this.ceiling = Math.min(this.ceiling, obstacle.bottom);
    }
  }
}
