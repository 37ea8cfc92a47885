// Fire, water and will-o'-the-wisps. `phase` goes from 0 to 1 round each loop.
import { hash, noise, patchAt, wrap } from './noise.ts';
import { BLUE, DUSK, FIRE, STONE, TEAL } from './palette.ts';
import { Relief } from './relief.ts';

const TURN = 2 * Math.PI;

/** Three tongues that sway, leap and shed sparks. */
export function flame(phase: number): Relief {
  return new Relief(32, 56).paint((x, y) => {
    const up = 1 - y / 56;
    const tongues = [-1, 0, 1].map((side) => {
      const beat = (phase + side * 0.37) * TURN;
      const along = up / (0.8 - Math.abs(side) * 0.26 + Math.sin(beat + 1) * 0.1);
      const middle = 16 + side * (5 + up * 7) + Math.sin(up * 9 - beat) * up * 4.5;
      const girth = (side ? 6.5 : 10) * Math.min(1, 0.7 + up * 2.5);
      return (1 - along ** 1.3 - Math.abs(x - middle) / girth) * (side ? 0.75 : 1);
    });
    const heat = Math.max(...tongues) + noise(x / 3, y / 6 + phase * 8, 2, 99, 8) * 0.2;
    if (heat > 0.04) return { ramp: FIRE, tone: 0.26 + heat * 0.95 };
    const spark = [0, 0.5].some((lag) => {
      const age = (phase + lag) % 1;
      return Math.hypot(x - 9 - lag * 26 - Math.sin(age * 5) * 3, (y - 22 + age * 22) / 1.6) < 1.1 - age * 0.4;
    });
    return spark ? { ramp: FIRE, tone: 0.7 } : undefined;
  });
}

/** Ripples. The sky's reflection shows between them. */
export function lake(phase: number): Relief {
  return new Relief(64).paint((x, y) => {
    const swell = Math.sin((y / 16 + noise(x / 16, y / 16, 1, 4) * 1.3 - phase) * TURN);
    const wave = swell * 0.3 + noise(x / 16, y / 4, 2, 4, 16);
    if (wave > 0.5) return { ramp: DUSK, tone: 0.66, alpha: 90 };
    return { ramp: DUSK, tone: 0.08, alpha: wave < -0.3 ? 84 : 0 };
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
  const lobes = (angle: number, y: number): number =>
    (y > 40 && y < 50) || (y > 95 && y < 104) ? Math.cos(angle * 26) * 0.1 : noise(angle * 9, y / 4) * 0.1;
  // biome-ignore format: a table of rows and radii
  relief.turn(48, [
    [14, 1], [18, 5], [23, 3], [26, 3], [32, 6], [35.9, 4], [36, 25], [40, 26], [41, 23], [47, 16], [51, 6], [56, 4.5],
    [70, 9], [76, 6], [84, 7], [87.9, 12], [88, 46], [93, 47], [94, 43], [105, 43], [106, 46], [113, 47],
  ], STONE, 0.62, lobes);
  return relief.paint((x, y) => {
    const out = Math.abs(x - 48);
    const jet = y < 36 && Math.abs(y - 4 - (out - 8) ** 2 / 6) < 1.2 + Math.abs(out - 8) * 0.3;
    const fall =
      y > 38 && y < 88 && [0.3, 0.72, 1].some((at) => Math.abs(out - at * (25 + Math.sqrt(y - 38) * 1.4)) < at);
    const drop = wrap(y / 14 - phase + hash(Math.floor(x / 4)), 1);
    return (jet || fall) && drop > 0.3 ? { ramp: BLUE, tone: 0.55 + drop * 0.45 } : undefined;
  });
}
