// The panorama: sunset over mountains, and below the horizon its reflection in the lake.
import { clamp, fractal, hash, noise, wrap } from './noise.ts';
import { DUSK } from './palette.ts';
import { Relief } from './relief.ts';
import { moon } from './shapes.ts';

const WIDTH = 2048;
/** Rows above the horizon. */
const HALF = 192;
const SUN = { x: (WIDTH * 318) / 360, up: 24, radius: 10 };
const MOON = moon((WIDTH * 118) / 360, -104, 11);
const STEP = 1 / (DUSK.length - 1);

/** Texels to the right of the sun, the short way round. */
function fromSun(x: number): number {
  return wrap(x - SUN.x + WIDTH / 2, WIDTH) - WIDTH / 2;
}

/** 1 towards the sun, falling to 0 opposite. */
function warmth(x: number): number {
  return Math.exp(-((fromSun(x) / 520) ** 2));
}

function air(x: number, up: number): number {
  const halo = Math.exp(-Math.hypot(fromSun(x) / 2.2, up - SUN.up) / 42);
  return 0.1 + (0.4 + warmth(x) * 0.3) * (1 - up / HALF) ** 1.35 + halo * 0.27;
}

/** Above 0 inside a cloud. Clouds flatten towards the horizon. */
function cloudiness(x: number, up: number): number {
  const banks = fractal(x / 128, Math.log(up + 14) * 6.5 + noise(x / 256, 0, 9, 8) * 1.5, 21, 16, 4);
  return banks - 0.14 - clamp((up - 105) / 70) * 0.75 - clamp((42 - up) / 30) * 0.3;
}

function heavens(x: number, up: number): number {
  if (Math.hypot(fromSun(x), up - SUN.up) < SUN.radius || MOON(x, -up) > 0) return 1;
  const [open, cloud] = [air(x, up), cloudiness(x, up)];
  if (cloud > 0) {
    // The sun has sunk below the clouds, so it lights their undersides.
    const lit = clamp((cloud - cloudiness(x, up - 3)) * 3.2 + 0.5 - cloud * 1.7);
    return Math.round((open - 0.09) / STEP + Math.round(lit * 4) * (1.1 + warmth(x) * 0.8)) * STEP;
  }
  const star = hash(Math.floor(x), Math.floor(up), 2);
  if (open < 0.27 && up < HALF - 2 && star < 0.0016) return star < 0.0004 ? 0.97 : 0.45;
  return open + ((Math.floor(x) + Math.floor(up)) % 2 ? 0.22 : -0.22) * STEP;
}

/** How high a range stands. Range 0 is the nearest. */
function ridge(x: number, range: number): number {
  const size = 64 << (range > 0 ? 1 : 0);
  const peaks = 1 - Math.abs(fractal(x / size, 0.5, 40 + range * 7, WIDTH / size, 5)) * 2.1;
  const pass = 1 - 0.74 * Math.exp(-((fromSun(x) / 85) ** 2));
  const trees = range === 0 ? hash(Math.floor(x / 3)) * 3 * (1.5 - Math.abs((x % 3) - 1.5)) * 0.7 : 0;
  return Math.max(0.15, peaks) * [8, 30, 58][range] * pass + trees;
}

function scenery(x: number, up: number, ridges: number[]): number {
  const range = ridges.findIndex((top) => up < top);
  if (range < 0) return heavens(x, up);
  const haze = [0.07, 0.15, 0.23][range] + warmth(x) * [0.06, 0.11, 0.17][range];
  // Slopes that face the sun catch its light, in streaks that run down from the ridge.
  const source = x + noise(x / 16, up / 6, range, 128) * (ridges[range] - up) * 1.2;
  const facing = (ridge(source - 4, range) - ridge(source + 4, range)) * -Math.sign(fromSun(x));
  const lit = range > 0 && facing > 0.6 && up > ridges[range] * 0.5 ? range * STEP * 1.4 : 0;
  return haze + lit + (range > 0 ? clamp(1 - up / 22) * 0.08 : 0);
}

export function panorama(): Relief {
  const ridges = Array.from({ length: WIDTH }, (_, x) => [0, 1, 2].map((range) => ridge(x + 0.5, range)));
  return new Relief(WIDTH, HALF * 2).paint((x, y) => {
    if (y < HALF) return { ramp: DUSK, tone: scenery(x, HALF - y, ridges[Math.floor(x)]) };
    const down = y - HALF;
    const ripple = noise(x / 32, down, 5, 64);
    const source = Math.floor(wrap(x + (hash(down - 0.5) - 0.5) * (4 + down * 0.5), WIDTH));
    const range = ridges[source].findIndex((top) => down < top * 0.8);
    const mirrored = range < 0 ? air(source, Math.min(down, HALF - 4)) * 0.9 : 0.1 + range * 0.08 + warmth(x) * 0.12;
    const glitter = down > 3 && Math.abs(fromSun(x)) < (5 + down * 0.16) * (0.9 - down / 70 + ripple * 3.4);
    return {
      ramp: DUSK,
      tone: glitter ? 0.97 - down / 420 : mirrored - (down > 5 && down < 44 && ripple < -0.12 ? 0.12 : 0.02),
    };
  });
}
