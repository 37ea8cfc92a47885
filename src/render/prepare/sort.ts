const BITS = 8;
const starts = new Int32Array((1 << BITS) + 1);

/**
 * Sorts the first `count` of `items` by `keys[item]`, none negative, keeping the order of equals. A radix sort,
 * because the built-in one can't sort part of an array by a key without allocating.
 */
export function sortKeys(items: Int32Array, spare: Int32Array, count: number, keys: Int32Array): void {
  if (count < 2) return;
  for (let shift = 0; shift < 32; shift += BITS) {
    const from = shift & BITS ? spare : items;
    const to = shift & BITS ? items : spare;
    starts.fill(0);
    for (let i = 0; i < count; i++) starts[((keys[from[i]] >> shift) & 255) + 1]++;
    for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
    for (let i = 0; i < count; i++) to[starts[(keys[from[i]] >> shift) & 255]++] = from[i];
  }
}
