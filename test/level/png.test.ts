import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { decodePng, encodePng } from '../../src/formats/png.ts';
import { assemblePng, bitmap, png } from './support.ts';

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
/** The pass that each pixel of an 8×8 block is sent in. */
const ADAM7 = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];
const range = (length) => [...Array(length).keys()];

function pack(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** Takes the five filters in turn. */
function filter(lines, step) {
  return lines.flatMap((line, y) => {
    const bytes = line.map((byte, i) => {
      const [a, b, c] = [line[i - step] ?? 0, lines[y - 1]?.[i] ?? 0, lines[y - 1]?.[i - step] ?? 0];
      const [nearest] = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q));
      return (byte - [nearest, a, b, (a + b) >> 1, nearest, 0][y % 6]) & 255;
    });
    return [[4, 1, 2, 3, 4, 0][y % 6], ...bytes];
  });
}

const cases = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => [Number(type), depth, interlaced])),
);

test.each(cases)('colour type %i, depth %i, interlaced %s', (colorType, depth, interlaced) => {
  const top = 2 ** depth - 1;
  const samplesAt = (x, y) =>
    range(CHANNELS[colorType]).map((c) => ((x * x * 7919 + y * 104_729 + c * 613) >> 2) & top);
  const palette = range(3 * Math.min(top + 1, 256)).map((i) => (i * 37) & 255);
  for (const [width, height, keyed] of [
    [1, 1, true],
    [3, 2, false],
    [13, 17, false],
    [13, 17, true],
  ]) {
    const key = samplesAt(0, 0);
    const chunks = colorType === 3 ? { PLTE: palette } : {};
    if (keyed && colorType < 4) chunks.tRNS = colorType === 3 ? [9] : pack(key, 16);
    const lines = (interlaced ? [...'1234567'] : ['']).flatMap((pass) => {
      const rows = range(height).map((y) =>
        range(width).flatMap((x) => (!pass || ADAM7[y % 8][x % 8] === pass ? samplesAt(x, y) : [])),
      );
      const packed = rows.filter((row) => row.length > 0).map((row) => pack(row, depth));
      return filter(packed, Math.ceil((depth * CHANNELS[colorType]) / 8));
    });
    const expected = bitmap(width, height, (x, y) => {
      const samples = samplesAt(x, y);
      if (colorType === 3)
        return [...palette.slice(samples[0] * 3, samples[0] * 3 + 3), keyed && !samples[0] ? 9 : 255];
      const bytes = samples.map((sample) => Math.round((sample * 255) / top));
      const alpha = colorType >= 4 ? bytes.pop() : keyed && `${samples}` === `${key}` ? 0 : 255;
      return [bytes[0], bytes[1] ?? bytes[0], bytes[2] ?? bytes[0], alpha];
    });
    expect(decodePng(assemblePng({ width, height, depth, colorType, interlaced, chunks }, lines))).toEqual(expected);
  }
});

test('what is written reads back, here and in another decoder, with the colours of clear pixels', () => {
  const image = bitmap(300, 200, (x, y) => [(x * y) % 251, (x * x) % 256, y, x % 3 ? 0 : y]);
  expect(Buffer.compare(decodePng(encodePng(image)).data, image.data)).toBe(0);
  expect(Buffer.compare(decode(encodePng(image)).data, image.data)).toBe(0);
});

test.each([
  [8193, 8192],
  [32_769, 1],
  [2 ** 31, 2 ** 31],
])('a declared size of %i by %i is refused', (width, height) => {
  expect(() => decodePng(assemblePng({ width, height }, [0]))).toThrow(RangeError);
});

test('data beyond the last line is not inflated', () => {
  // The stream's end is cut off, which inflating all of it would find.
  const bomb = assemblePng({ width: 1, height: 1 }, new Uint8Array(40e6), (stream) => stream.subarray(0, -99));
  expect([...decodePng(bomb).data]).toEqual([0, 0, 0, 0]);
});

test('too few lines, an unknown filter and a missing palette are damage', () => {
  expect(() => decodePng(assemblePng({ width: 1, height: 2 }, [0, 1, 2, 3, 4]))).toThrow('damaged');
  expect(() => decodePng(assemblePng({ width: 1, height: 1 }, [5, 1, 2, 3, 4]))).toThrow('damaged');
  expect(() => decodePng(assemblePng({ width: 1, height: 1, colorType: 3 }, [0, 0]))).toThrow('damaged');
});

test('a changed or cut file gives its own pixels or a plain error, never other pixels', () => {
  const file = png(9, 7);
  const place = fc.nat(file.length - 1);
  const damage = fc.oneof(
    place.map((length) => file.subarray(0, length)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => file.with(at, byte)),
  );
  const property = fc.property(damage, (bytes) => {
    let image;
    try {
      image = decodePng(bytes);
    } catch (error) {
      return /damaged|not a PNG|the limit/.test(error.message);
    }
    expect(image).toEqual(bitmap(9, 7));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
