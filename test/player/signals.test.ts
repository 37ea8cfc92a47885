import { describe, expect, test } from 'vitest';
import { Actions, setStick } from '../../src/player/actions.ts';
import { SpikeFilter } from '../../src/player/mouse.ts';
import { scaleToFit } from '../../src/player/viewport.ts';

describe('the mouse’s spike filter', () => {
  const filtered = (deltas, axis = 'x') => {
    const filter = new SpikeFilter();
    return deltas.map((delta) => {
      filter.take(axis === 'x' ? delta : 0, axis === 'y' ? delta : 0);
      return filter[axis];
    });
  };

  test.each([
    ['drops a lone spike and keeps a flick', [3, 4, -380, 3, 40, 120, 250, 380], [3, 4, 0, 3, 40, 120, 250, 380]],
    ['drops a spike along the motion', [3, 4, 900, 3], [3, 4, 0, 3]],
    ['drops a spike in fast motion', [100, 100, -600, 100], [100, 100, 0, 100]],
    ['drops a spike and its rebound', [2, 500, -500, 2], [2, 0, 0, 2]],
    ['keeps all of a flick from rest, one event late', [0, 400, 420, 300, 5], [0, 0, 820, 300, 5]],
    ['keeps a sudden stop', [200, 380, 2], [200, 380, 2]],
  ])('%s', (_, deltas, expected) => {
    expect(filtered(deltas)).toEqual(expected);
    expect(filtered(deltas, 'y')).toEqual(expected);
  });
});

describe('a stick', () => {
  const stick = (x, y) => {
    const sticks = new Float64Array(4);
    setStick(sticks, 2, x, y);
    return [sticks[2], sticks[3]];
  };

  test('ignores drift, and starts from nothing at the dead zone’s edge', () => {
    expect(stick(0.13, 0.13)).toEqual([0, 0]);
    expect(stick(0.21, 0)[0]).toBeCloseTo(0.0125);
  });

  test('keeps its direction where one axis is small', () => {
    const [x, y] = stick(0.1, 0.8);
    expect(x / y).toBeCloseTo(1 / 8);
  });

  test('is no faster in the corners', () => {
    expect(Math.hypot(...stick(1, 1))).toBeCloseTo(1);
  });
});

test.each([
  [1920, 1080, 1, 1920, 1080],
  [1920, 1080, 0.5, 960, 540],
  [7680, 4320, 1, 4096, 2304],
  [1000, 20_000, 1, 205, 4096],
  [0, 0, 1, 1, 1],
])('a screen of %i×%i at scale %f is drawn at %i×%i', (width, height, scale, ...expected) => {
  const size = { width: 0, height: 0 };
  scaleToFit({ width, height }, scale, size);
  expect([size.width, size.height]).toEqual(expected);
});

test('presses of use in two frames running reach the world as two', () => {
  const actions = new Actions(() => {});
  actions.bind({});
  const frames = [true, true, false, false].map((pressed) => {
    if (pressed) actions.press('KeyE');
    actions.release('KeyE');
    return actions.read(0.1, {}).use;
  });
  expect(frames).toEqual([true, false, true, false]);
});
