// A tile layer's numbers, in each encoding and compression.
import { decompress } from 'fzstd';
import { startsWith, viewOf } from '../input/bytes.ts';
import { crc32, inflateExactly } from '../input/inflate.ts';
import { quote } from '../report.ts';
import type { Node } from './node.ts';

const UNPACKERS = new Map<string, (packed: Uint8Array, size: number) => Uint8Array | undefined>([
  ['', (packed) => packed],
  ['zlib', unzlib],
  ['gzip', gunzip],
  ['zstd', unzstd],
]);

/** The `count` gids of `holder`, which is the layer itself or one of its chunks. */
export function readGids(layer: Node, holder: Node, count: number): Uint32Array {
  const { data } = holder.raw;
  const [encoding, compression] = [layer.text('encoding'), layer.text('compression')];
  const unpack = UNPACKERS.get(compression);
  if (!unpack || !['', 'csv', 'base64'].includes(encoding)) {
    throw holder.fault('bad-layer', `Tiled has no layer format ${quote(unpack ? encoding : compression)}.`);
  }
  let gids: Uint32Array | undefined;
  if (Array.isArray(data))
    gids = data.every((gid) => typeof gid === 'number' && gid >>> 0 === gid) ? new Uint32Array(data) : undefined;
  else if (typeof data === 'string')
    gids = encoding === 'base64' ? fromBase64(data, unpack, count) : fromCsv(data, count);
  if (gids?.length === count) return gids;
  const found = gids ? `holds ${gids.length > count ? 'more' : gids.length}` : 'is cut short or damaged';
  throw holder.fault('bad-layer', `Layer ${quote(layer.text('name'))} should hold ${count} tiles, but ${found}.`);
}

function fromCsv(text: string, count: number): Uint32Array | undefined {
  const gids = new Uint32Array(Math.min(count + 1, text.length));
  let filled = 0;
  let value = -1;
  for (let i = 0; i <= text.length && filled <= count; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 32;
    if (code >= 48 && code <= 57) value = Math.max(value, 0) * 10 + code - 48;
    else if ((code > 32 && code !== 44) || value > 0xffffffff) return undefined;
    else if (value >= 0) {
      gids[filled++] = value;
      value = -1;
    }
  }
  return gids.subarray(0, filled);
}

function fromBase64(
  text: string,
  unpack: (packed: Uint8Array, size: number) => Uint8Array | undefined,
  count: number,
): Uint32Array | undefined {
  try {
    const binary = atob(text.trim());
    const packed = new Uint8Array(binary.length);
    for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i);
    const bytes = unpack(packed, 4 * count);
    // Little-endian, as is every machine that has WebGL2 or Node.
    return bytes && bytes.length % 4 === 0 ? new Uint32Array(bytes.buffer, 0, bytes.length / 4) : undefined;
  } catch {
    // Bad base64, a header that is cut short, or a fault that the unpacker found.
    return undefined;
  }
}

function unzlib(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = inflateExactly(packed.subarray(2, -4), size);
  return bytes && adler32(bytes) === viewOf(packed).getUint32(packed.length - 4) ? bytes : undefined;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let start = 0; start < bytes.length; start += 2048) {
    for (let i = start, end = Math.min(start + 2048, bytes.length); i < end; i++) {
      low += bytes[i];
      high += low;
    }
    low %= 65_521;
    high %= 65_521;
  }
  return high * 0x10000 + low;
}

function gunzip(packed: Uint8Array, size: number): Uint8Array | undefined {
  const view = viewOf(packed);
  const flags = packed[3];
  // The optional fields: extra data, a name, a comment and the header's checksum.
  let start = flags & 4 ? 12 + view.getUint16(10, true) : 10;
  for (const field of [8, 16]) if (flags & field) start = packed.indexOf(0, start) + 1;
  const bytes = inflateExactly(packed.subarray(start + (flags & 2), -8), size);
  return bytes && crc32(bytes) === view.getUint32(packed.length - 8, true) ? bytes : undefined;
}

/** Given a buffer, fzstd takes no memory by the frame's word, but neither does it say how much it wrote. */
function unzstd(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (!startsWith(packed, '\x28\xb5\x2f\xfd')) return undefined;
  const flags = packed[4];
  const single = (flags >> 5) & 1;
  const start = 6 - single + [0, 1, 2, 4][flags & 3];
  const field = packed.subarray(start, start + [single, 2, 4, 8][flags >> 6]);
  const declared = field.reduceRight((sum, byte) => sum * 256 + byte, 0) + (field.length === 2 ? 256 : 0);
  return field.length === 0 || declared === size ? decompress(packed, new Uint8Array(size)) : undefined;
}
