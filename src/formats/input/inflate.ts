import { Inflate } from 'fflate';

/** Deflate expands at most 1032 times, so one step makes at most 17 MB. */
const STEP = 16 * 1024;

/** Raw deflate data that must unpack to exactly `size` bytes. Undefined if it does not, without unpacking the excess. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  try {
    const stream = new Inflate((chunk) => {
      // Throws once the data runs past `size`.
      bytes.set(chunk, filled);
      filled += chunk.length;
    });
    for (let at = 0; at < packed.length; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** fflate checks no checksums, so damaged data would pass for another map. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
