import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AdaptiveResolution } from '../../src/player/adaptive.ts';

const FULL_HD = 1920 * 1080;

/** A machine on a simulated clock. A full frame costs `fixed + perScreen` ms, and is shown at the next refresh. */
function machine({ hertz = 60, perScreen, fixed = 1, pixels = FULL_HD }) {
  const adaptive = new AdaptiveResolution();
  adaptive.restart(pixels);
  const state = { adaptive, hertz, perScreen, fixed, clock: 0, interval: 0 };
  state.run = (seconds, extra = () => 0) => {
    const log = { changes: [], slowTime: 0 };
    for (const end = state.clock + seconds * 1000; state.clock < end; ) {
      const { scale } = adaptive;
      const period = 1000 / state.hertz;
      state.interval = Math.ceil((state.fixed + state.perScreen * scale ** 2 + extra()) / period) * period;
      state.clock += state.interval;
      if (state.interval > Math.max(21, period * 1.01)) log.slowTime += state.interval;
      adaptive.sample(state.interval);
      if (adaptive.scale !== scale) log.changes.push({ at: state.clock, from: scale, to: adaptive.scale });
    }
    return log;
  };
  return state;
}

describe('adaptive resolution', () => {
  test.each([60, 75, 120, 144, 240])('leaves a fast machine alone at %i Hz', (hertz) => {
    expect(machine({ hertz, perScreen: 3 }).run(60).changes).toEqual([]);
  });

  test('does not trade sharpness for more than 60 frames a second', () => {
    expect(machine({ hertz: 144, perScreen: 12 }).run(60).changes).toEqual([]);
  });

  test.each([25, 55, 120, 400])(
    'is smooth within 3 s where a frame costs %i ms, and no coarser than need be',
    (cost) => {
      const slow = machine({ perScreen: cost });
      slow.run(3);
      expect(slow.interval).toBeLessThan(17);
      slow.run(10);
      expect(1 + cost * slow.adaptive.scale ** 2).toBeGreaterThan(12);
    },
  );

  test('settles: tries a sharper step ever more rarely', () => {
    // Each of these machines can keep up with its display at the coarsest step.
    const settings = fc.record({
      hertz: fc.constantFrom(30, 50, 60, 90, 120, 144),
      perScreen: fc.integer({ min: 1, max: 180 }),
      fixed: fc.integer({ min: 0, max: 4 }),
    });
    const property = fc.property(settings, (setting) => {
      const any = machine(setting);
      any.run(30);
      const { changes, slowTime } = any.run(570);
      expect(changes.length).toBeLessThanOrEqual(8);
      expect(slowTime).toBeLessThan(3000);
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test.each([30, 50])('finds out once that a %i Hz display sets the pace, and stays sharp', (hertz) => {
    const capped = machine({ hertz, perScreen: 3 });
    capped.run(3);
    expect(capped.adaptive.scale).toBe(1);
    expect(capped.run(600).changes).toEqual([]);
  });

  test('aims at 60 again when a 30 Hz cap is lifted', () => {
    const saver = machine({ hertz: 30, perScreen: 3 });
    saver.run(5);
    saver.hertz = 60;
    saver.run(2);
    saver.perScreen = 25;
    saver.run(3);
    expect(saver.interval).toBeLessThan(17);
  });

  test('stays sharp where the game’s own work is what is slow', () => {
    const busy = machine({ perScreen: 1, fixed: 55 });
    busy.run(5);
    expect(busy.adaptive.scale).toBe(1);
    expect(busy.run(595).changes.length).toBeLessThanOrEqual(8);
  });

  test('ignores a hitch every second', () => {
    let frame = 0;
    expect(machine({ perScreen: 3 }).run(60, () => (++frame % 60 ? 0 : 250)).changes).toEqual([]);
  });

  test('is sharp again soon after a slow spell', () => {
    const spell = machine({ perScreen: 60 });
    spell.run(3);
    expect(spell.adaptive.scale).toBeLessThan(0.6);
    spell.perScreen = 3;
    spell.run(20);
    expect(spell.adaptive.scale).toBe(1);
  });

  test('never goes below 320×200 pixels', () => {
    const hopeless = machine({ perScreen: 3000 });
    hopeless.run(60);
    expect(FULL_HD * hopeless.adaptive.scale ** 2).toBeGreaterThanOrEqual(320 * 200);
    expect(FULL_HD * hopeless.adaptive.scale ** 2).toBeLessThan(320 * 200 * 1.3);
    expect(machine({ perScreen: 3000, pixels: 300 * 200 }).run(60).changes).toEqual([]);
  });

  test('holds for a second after a change of renderer, then moves in small steps until smooth', () => {
    const switched = machine({ perScreen: 3 });
    switched.run(5);
    const start = switched.clock;
    switched.perScreen = 50;
    switched.adaptive.ease();
    const { changes } = switched.run(6);
    expect(changes[0].at - start).toBeGreaterThan(1000);
    for (const { from, to } of changes) expect(Math.abs(Math.log(to / from))).toBeLessThan(0.12);
    expect(switched.interval).toBeLessThan(17);
  });
});
