import { clamp, wrap } from './noise.ts';
import type { Ramp } from './palette.ts';
import type { Shape } from './shapes.ts';

/** RGBA bytes, row by row from the top. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Texel {
  ramp: Ramp;
  /** The place on the ramp before lighting, 0 to 1. */
  tone: number;
  /** Texels towards the viewer. Default 0. */
  z?: number;
  /** Keeps its tone whatever the relief, and is white in the glow mask. */
  glow?: boolean;
  /** Default 255. */
  alpha?: number;
}

export interface Brush extends Omit<Texel, 'tone'> {
  tone: number | ((x: number, y: number, inside: number) => number);
  /** The width of the rounded edge, and how far it rises above `z`. Default 1.5. */
  bevel?: number;
}

/** A row of a turned object and its radius there. */
export type Profile = [y: number, radius: number][];

/** A picture that is modelled as a height field, then lit from the upper left and reduced to its ramps' colours. */
export class Relief {
  readonly width: number;
  readonly height: number;
  private readonly texels: (Texel | undefined)[];

  constructor(width: number, height = width) {
    this.width = width;
    this.height = height;
    this.texels = new Array(width * height).fill(undefined);
  }

  /** `painter` gets each texel's centre and what is there. Undefined keeps that, and null clears it. */
  paint(painter: (x: number, y: number, under?: Texel) => Texel | undefined | null): this {
    this.texels.forEach((under, index) => {
      const texel = painter((index % this.width) + 0.5, Math.floor(index / this.width) + 0.5, under);
      if (texel !== undefined) this.texels[index] = texel ?? undefined;
    });
    return this;
  }

  /** Without a `z`, the shape lies on what is already there. */
  add(shape: Shape, { ramp, tone, z, glow, alpha, bevel = 1.5 }: Brush): this {
    return this.paint((x, y, under) => {
      const inside = shape(x, y);
      if (inside <= 0) return undefined;
      const rise = inside >= bevel ? bevel : Math.sqrt(inside * (2 * bevel - inside));
      const shade = typeof tone === 'number' ? tone : tone(x, y, inside);
      return { ramp, tone: shade, z: (z ?? under?.z ?? 0) + rise, glow, alpha };
    });
  }

  erase(shape: Shape): this {
    return this.paint((x, y) => (shape(x, y) > 0 ? null : undefined));
  }

  /** Adds an object turned on a lathe. `pattern` gets the angle round it, −1 to 1, and returns a change of tone. */
  turn(cx: number, profile: Profile, ramp: Ramp, tone: number, pattern?: (angle: number, y: number) => number): this {
    return this.paint((x, y) => {
      const next = profile.findIndex(([row]) => row > y);
      if (next < 1) return undefined;
      const [[top, above], [bottom, below]] = [profile[next - 1], profile[next]];
      const slope = (below - above) / (bottom - top);
      const across = (x - cx) / (above + slope * (y - top));
      if (Math.abs(across) >= 1) return undefined;
      const angle = Math.asin(across);
      const light = 0.42 * Math.cos(angle + 0.55) - 0.27 + clamp(slope * 0.22, -0.25, 0.16);
      return { ramp, tone: tone + light + (pattern?.((angle * 2) / Math.PI, y) ?? 0) };
    });
  }

  /** The lit picture. */
  bake(): Picture {
    return this.picture((texel, x, y) => {
      const tone = clamp(texel.tone + (texel.glow ? 0 : this.lightAt(x, y, texel.z ?? 0)));
      return texel.ramp[Math.round(tone * (texel.ramp.length - 1))] * 256 + (texel.alpha ?? 255);
    });
  }

  /** White where it glows. */
  mask(): Picture {
    return this.picture((texel) => (texel.glow ? 0xffffffff : 0));
  }

  private lightAt(x: number, y: number, z: number): number {
    const rise = (dx: number, dy: number): number =>
      (this.texels[wrap(y + dy, this.height) * this.width + wrap(x + dx, this.width)]?.z ?? 0) - z;
    const slope = (rise(1, 0) - rise(-1, 0)) * 0.05 + (rise(0, 1) - rise(0, -1)) * 0.085;
    const shadowed = rise(-1, -2) > 2.4 || rise(-2, -4) > 4.5;
    return clamp(slope, -0.24, 0.22) - (shadowed ? 0.09 : 0);
  }

  private picture(colorOf: (texel: Texel, x: number, y: number) => number): Picture {
    const { width, height } = this;
    const view = new DataView(new ArrayBuffer(width * height * 4));
    this.texels.forEach((texel, index) => {
      if (texel) view.setUint32(index * 4, colorOf(texel, index % width, Math.floor(index / width)));
    });
    return { width, height, data: new Uint8Array(view.buffer) };
  }
}

/** The frames of an animation or the views of a sprite, side by side. `draw` gets 0 up to 1. */
export function strip(count: number, draw: (phase: number) => Relief): Picture {
  const frames = Array.from({ length: count }, (_, index) => draw(index / count).bake());
  const { width, height } = frames[0];
  const data = new Uint8Array(width * count * height * 4);
  frames.forEach((frame, index) => {
    for (let y = 0; y < height; y++) {
      data.set(frame.data.subarray(y * width * 4, (y + 1) * width * 4), (y * count + index) * width * 4);
    }
  });
  return { width: width * count, height, data };
}
