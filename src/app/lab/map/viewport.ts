import type { Cell as Point } from '../edit/area.ts';

/** CSS pixels a cell. The least shows the longest map whole. */
const MIN_SCALE = 0.01;
const MAX_SCALE = 400;

/** Which part of the map the top-down view shows. Screen points are CSS pixels from the canvas's corner. */
export class Viewport {
  /** The map point in the middle. */
  x = 0;
  y = 0;
  scale = 32;
  width = 1;
  height = 1;
  #goal: { x: number; y: number; scale: number } | undefined;

  toScreen(point: Point): Point {
    return {
      x: (point.x - this.x) * this.scale + this.width / 2,
      y: (point.y - this.y) * this.scale + this.height / 2,
    };
  }

  toMap(point: Point): Point {
    return {
      x: (point.x - this.width / 2) / this.scale + this.x,
      y: (point.y - this.height / 2) / this.scale + this.y,
    };
  }

  pan(right: number, down: number): void {
    this.#goal = undefined;
    this.x -= right / this.scale;
    this.y -= down / this.scale;
  }

  /** What is under the screen point `about` stays there. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fixed = this.toMap(about);
    this.scale = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE);
    const moved = this.toScreen(fixed);
    this.pan(about.x - moved.x, about.y - moved.y);
  }

  /** Sets out for a view of all the points, with `margin` pixels to spare. `glide` gets there. */
  frame(points: Point[], maxScale: number, margin: number): void {
    const xs = points.map((point) => point.x);
    const ys = points.map((point) => point.y);
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const fit = Math.min((this.width - 2 * margin) / (right - left), (this.height - 2 * margin) / (bottom - top));
    this.#goal = { x: (left + right) / 2, y: (top + bottom) / 2, scale: clamp(fit, MIN_SCALE, maxScale) };
  }

  /** Pans just enough to have a point `share` of the view's size inside its edges. */
  keepInView(point: Point, share: number): void {
    const { x, y } = this.toScreen(point);
    const right = clamp(x, this.width * share, this.width * (1 - share)) - x;
    const down = clamp(y, this.height * share, this.height * (1 - share)) - y;
    if (!this.#goal && (right || down)) this.pan(right, down);
  }

  /** Goes `share` of the way to the framed view. True while there is further to go. */
  glide(share: number): boolean {
    const goal = this.#goal;
    if (!goal) return false;
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y - this.y) * share;
    this.scale *= (goal.scale / this.scale) ** share;
    const pixelsLeft = Math.hypot(goal.x - this.x, goal.y - this.y) * this.scale;
    if (pixelsLeft > 1 || Math.abs(goal.scale / this.scale - 1) > 0.005) return true;
    Object.assign(this, goal);
    this.#goal = undefined;
    return false;
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
