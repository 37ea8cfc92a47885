import { clamp } from './noise.ts';

/** How far inside a shape a point is, in texels; negative outside. */
export type Shape = (x: number, y: number) => number;

export const everywhere: Shape = () => 99;

export function box(left: number, top: number, right: number, bottom: number): Shape {
  return (x, y) => Math.min(x - left, right - x, y - top, bottom - y);
}

export function oval(cx: number, cy: number, rx: number, ry = rx): Shape {
  return (x, y) => (1 - Math.hypot((x - cx) / rx, (y - cy) / ry)) * Math.min(rx, ry);
}

export function diamond(cx: number, cy: number, rx: number, ry = rx): Shape {
  return (x, y) => ((1 - Math.abs(x - cx) / rx - Math.abs(y - cy) / ry) * rx * ry) / Math.hypot(rx, ry);
}

/** A line with round ends, which may taper. */
export function stroke(x0: number, y0: number, x1: number, y1: number, from: number, to = from): Shape {
  const [dx, dy] = [x1 - x0, y1 - y0];
  return (x, y) => {
    const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy));
    return from + (to - from) * along - Math.hypot(x - x0 - dx * along, y - y0 - dy * along);
  };
}

/** A pointed arch whose curves begin at row `spring`. A `point` of 0 makes it round. */
export function arch(cx: number, spring: number, bottom: number, half: number, point = half * 0.6): Shape {
  return (x, y) => Math.min(half + point - Math.hypot(Math.abs(x - cx) + point, Math.min(0, y - spring)), bottom - y);
}

/** A disc with rays. */
export function sun(cx: number, cy: number, radius: number, rays = 12): Shape {
  return (x, y) => {
    const turn = (Math.atan2(x - cx, y - cy) / Math.PI + 1) * rays;
    const reach = 0.5 + 0.5 * Math.abs((turn % 2) - 1);
    return (radius * reach - Math.hypot(x - cx, y - cy)) * 0.6;
  };
}

export function moon(cx: number, cy: number, radius: number): Shape {
  return without(oval(cx, cy, radius), oval(cx + radius * 0.45, cy - radius * 0.2, radius * 0.8));
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.reduce((most, shape) => Math.max(most, shape(x, y)), -99);
}

export function within(shape: Shape, bounds: Shape): Shape {
  return (x, y) => Math.min(shape(x, y), bounds(x, y));
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => Math.min(shape(x, y), -hole(x, y));
}

export function grown(shape: Shape, by: number): Shape {
  return (x, y) => shape(x, y) + by;
}

/** A band along a shape's edge, `half` to either side. */
export function outline(shape: Shape, half: number): Shape {
  return (x, y) => half - Math.abs(shape(x, y));
}

/** The shape's part from x = 0 to `period`, again and again. */
export function repeated(shape: Shape, period: number): Shape {
  return (x, y) => shape(x % period, y);
}
