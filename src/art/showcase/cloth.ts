import { hash } from './noise.ts';
import { BLUE, GOLD, IRON, type Ramp, RED } from './palette.ts';
import { Relief } from './relief.ts';
import { box, diamond, everywhere, grown, moon, outline, oval, type Shape, stroke, sun, union } from './shapes.ts';

/** A swallow-tailed hanging, one cell by 1.5. */
function banner(field: Ramp, thread: Ramp, emblem: Shape): Relief {
  const cloth: Shape = (x, y) => Math.min(30 - Math.abs(x - 64), y - 8, (160 + Math.abs(x - 64) - y) * 0.7);
  const trim = union(outline(grown(cloth, -4), 1.3), emblem, diamond(64, 118, 6, 9), diamond(64, 32, 4, 6));
  return new Relief(128, 192)
    .paint((x, y) => {
      if (cloth(x, y) <= 0) return undefined;
      const fold = Math.sin((x - 64) / (2.6 + y / 130) + Math.sin(y / 40)) * (0.04 + y / 1500);
      return trim(x, y) > 0 ? { ramp: thread, tone: 0.68 + fold } : { ramp: field, tone: 0.48 + fold };
    })
    .add(stroke(26, 8, 102, 8, 2), { ramp: IRON, tone: 0.4, z: 3, bevel: 2 })
    .add(union(oval(25, 8, 4), oval(103, 8, 4)), { ramp: GOLD, tone: 0.6, z: 3, bevel: 3 });
}

export function sunBanner(): Relief {
  const [rays, gap] = [sun(64, 72, 23), outline(oval(64, 72, 9), 0.9)];
  return banner(RED, GOLD, (x, y) => Math.min(rays(x, y), -gap(x, y)));
}

export function moonBanner(): Relief {
  return banner(BLUE, IRON, moon(65, 72, 18));
}

/** A runner that lies north to south. */
export function carpet(): Relief {
  const relief = new Relief(128).add(everywhere, { ramp: RED, tone: 0.44, bevel: 0 });
  const weave = (shape: Shape, ramp: Ramp, tone: number): void => {
    relief.add((x, y) => shape(Math.abs(x - 64), Math.abs((y % 64) - 32)), { ramp, tone, bevel: 0 });
  };
  weave((x, y) => diamond(4, 4, 2.5)(x % 8, y % 8), RED, 0.32);
  weave(diamond(0, 0, 32, 28), GOLD, 0.5);
  weave(diamond(0, 0, 29, 25), BLUE, 0.25);
  weave(sun(0, 0, 16, 8), GOLD, 0.58);
  weave(oval(0, 0, 5), RED, 0.55);
  weave(outline(diamond(30, 32, 8), 1), GOLD, 0.5);
  weave(box(44, -1, 62, 99), GOLD, 0.5);
  weave(box(46, -1, 60, 99), BLUE, 0.2);
  weave((x, y) => diamond(53, 8, 5, 7)(x, y % 16), RED, 0.6);
  weave((x, y) => diamond(53, 8, 2, 3)(x, y % 16), GOLD, 0.7);
  return relief.paint((x, y, under) => {
    const worn = hash(Math.floor(x), Math.floor(y % 16)) < 0.12;
    return under && worn ? { ...under, tone: under.tone - 0.08 } : undefined;
  });
}

/** A streamer on a pole that stands at the picture's middle. */
export function pennant(phase: number): Relief {
  return new Relief(72, 40)
    .paint((x, y) => {
      const along = (x - 36) / 36;
      const wave = (along * 1.4 - phase) * 2 * Math.PI;
      if (along < 0 || Math.abs(y - 10 - Math.sin(wave) * 3 * along - along * 3) > 6.5 * (1 - along)) return undefined;
      return { ramp: RED, tone: 0.68 + Math.cos(wave) * 0.16 };
    })
    .add(stroke(36, 2, 36, 40, 1), { ramp: IRON, tone: 0.3 });
}
