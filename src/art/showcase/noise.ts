// Seeded noise. Whatever takes a period repeats with it, so that textures tile.

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** 0 to 1, from whole numbers. */
export function hash(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise, −0.5 to 0.5, with features one unit across. */
export function noise(x: number, y: number, seed = 0, periodX = 4096, periodY = periodX): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const [u, v] = [ease(x - left), ease(y - top)];
  const at = (dx: number, dy: number): number => hash(wrap(left + dx, periodX), wrap(top + dy, periodY), seed);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v - 0.5;
}

/** Noise with finer and finer detail added. */
export function fractal(x: number, y: number, seed = 0, period = 4096, octaves = 3): number {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    sum += noise(x * scale, y * scale, seed + octave * 31, period * scale) / scale;
  }
  return sum;
}

/** Fractal noise in texels, which repeats every 128. `size` is a power of two. */
export function mottle(x: number, y: number, size: number, seed = 0): number {
  return fractal(x / size, y / size, seed, 128 / size, 2);
}

export interface Patch {
  /** Distance to the patch's border. */
  edge: number;
  /** From the patch's centre. */
  dx: number;
  dy: number;
  /** 0 to 1, the same all over a patch. */
  id: number;
}

/** Which of many scattered patches, each about one unit across, holds a point. */
export function patchAt(x: number, y: number, seed: number, periodX: number, periodY = periodX): Patch {
  const sites: Patch[] = [];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const random = (salt: number): number => hash(wrap(column, periodX), wrap(row, periodY), seed + salt);
      const [dx, dy] = [x - column - 0.1 - 0.8 * random(1), y - row - 0.15 - 0.7 * random(2)];
      sites.push({ edge: dx * dx + dy * dy, dx, dy, id: random(3) });
    }
  }
  const [near, ...others] = sites.sort((a, b) => a.edge - b.edge);
  // A soft minimum over the borders rounds the corners.
  let sum = 0;
  for (const far of others)
    sum += Math.exp((-9 * (far.edge - near.edge)) / Math.hypot(far.dx - near.dx, far.dy - near.dy));
  return { ...near, edge: -Math.log(sum) / 18 };
}
