// Fire, water and will-o'-the-wisps. `phase` goes from 0 to 1 round each loop.
import { hash, noise, patchAt, wrap } from './noise.ts';
import { BLUE, DUSK, FIRE, SAND, TEAL } from './palette.ts';
import { Relief } from './relief.ts';

const TURN = 2 * Math.PI;

export function flame(phase: number): Relief {
  return new Relief(32, 56).paint((x, y) => {
    const up = 1 - y / 56;
    const swirl = (size: number, seed: number): number => {
      const period = 48 / size;
      return noise(x / (size * 0.55), y / size + phase * period, seed, 99, period);
    };
    const across = Math.abs(x - 16 + swirl(24, 1) * 13 * up) / (14 * Math.min(1, 0.55 + up * 3));
    const heat = 1.08 - across ** 1.6 - up * 1.12 - up ** 6 + (swirl(12, 2) * 0.95 + swirl(6, 3) * 0.35) * (0.2 + up);
    return heat > 0.12 ? { ramp: FIRE, tone: 0.16 + heat * 0.92 } : undefined;
  });
}

/** Ripples. The sky's reflection shows between them. */
export function lake(phase: number): Relief {
  return new Relief(64).paint((x, y) => {
    const swell = Math.sin((y / 16 + noise(x / 16, y / 16, 1, 4) * 1.3 - phase) * TURN);
    const wave = swell * 0.3 + noise(x / 16, y / 4, 2, 4, 16);
    if (wave > 0.48) return { ramp: DUSK, tone: 0.62, alpha: 140 };
    return { ramp: DUSK, tone: 0.13, alpha: wave < -0.22 ? 150 : 40 };
  });
}

/** The cistern's shining water. */
export function spring(phase: number): Relief {
  return new Relief(64).paint((x, y) => {
    const sway = (along: number): number => Math.sin((along / 32 + phase) * TURN) * 1.7;
    const { edge } = patchAt((x + sway(y)) / (64 / 3), (y + sway(x + 9)) / (64 / 3), 3, 3);
    return { ramp: TEAL, tone: edge < 0.015 ? 0.66 : edge < 0.07 ? 0.5 : edge < 0.2 ? 0.38 : 0.28 };
  });
}

export function wisp(phase: number): Relief {
  return new Relief(24).paint((x, y) => {
    const [dx, dy] = [Math.abs(x - 12), Math.abs(y - 12)];
    const ray = 9 + Math.sin(phase * TURN) * 3;
    const shine = Math.max(1 - Math.hypot(dx, dy) / 5.5, 1 - (Math.sqrt(dx) + Math.sqrt(dy)) ** 2 / (ray * 1.6));
    return shine > 0 ? { ramp: TEAL, tone: 0.68 + shine * 0.7 } : undefined;
  });
}

/** Two basins, with water spilling from the upper one. */
export function fountain(phase: number): Relief {
  const relief = new Relief(96, 112);
  const lobes = (angle: number, y: number): number => (y > 40 && y < 50 ? Math.cos(angle * 22) * 0.08 : 0);
  // biome-ignore format: a table of rows and radii
  relief.turn(48, [
    [14, 1], [18, 5], [23, 3], [26, 3], [32, 6], [35.9, 4], [36, 25], [40, 26], [41, 23], [47, 16], [51, 6], [56, 4.5],
    [70, 9], [76, 6], [84, 7], [87.9, 12], [88, 46], [93, 47], [94, 43], [105, 43], [106, 46], [113, 47],
  ], SAND, 0.66, lobes);
  return relief.paint((x, y) => {
    const out = Math.abs(x - 48);
    const jet = y < 36 && Math.abs(y - 4 - (out - 8) ** 2 / 6) < 1.2 + Math.abs(out - 8) * 0.3;
    const fall =
      y > 38 && y < 88 && [0.3, 0.72, 1].some((at) => Math.abs(out - at * (25 + Math.sqrt(y - 38) * 1.4)) < at);
    const drop = wrap(y / 14 - phase + hash(Math.floor(x / 4)), 1);
    return (jet || fall) && drop > 0.3 ? { ramp: BLUE, tone: 0.55 + drop * 0.45 } : undefined;
  });
}
