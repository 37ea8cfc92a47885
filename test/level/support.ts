import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { LevelError, parseLevel } from '../../src/formats/level/index.ts';
import { encodePng } from '../../src/formats/png.ts';

export const ROOM = ['###', '#N#', '###'];

export const frozenFile = (name) => readFileSync(new URL(`./frozen/${name}`, import.meta.url));
export const FROZEN = frozenFile('version-1.json').toString();
export const loadFrozen = {
  loadFile: async (path) => (/^views(-glow)?\.png$/.test(path) ? frozenFile(path) : undefined),
};

/** A room with other fields, and the files that it may name. */
export function read(fields, files = {}) {
  return parseLevel({ version: 1, map: ROOM, ...fields }, { loadFile: async (path) => files[path] });
}

/** The diagnostics of a reading that must fail. */
export async function refusal(reading) {
  const outcome = await reading.catch((error) => error);
  if (!(outcome instanceof LevelError)) throw outcome instanceof Error ? outcome : new Error('The level was accepted');
  return outcome.diagnostics;
}

export function bitmap(width, height, colorAt = (x, y) => [x, y, 7, 255]) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return { width, height, data };
}

export const png = (...args) => encodePng(bitmap(...args));

/** A level without the numbering of its tiles, which a file does not keep. */
export function meaningOf({ cells, tiles, textures, ...rest }) {
  return { ...rest, cells: Array.from(cells, (index) => tiles[index]), textures: Object.fromEntries(textures) };
}

function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  let sum = -1;
  for (const byte of bytes.subarray(4, -4)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  bytes.writeUInt32BE(body.length);
  bytes.writeInt32BE(~sum, bytes.length - 4);
  return bytes;
}

/** A PNG from its filtered lines, whatever the header claims. */
export function assemblePng(
  { width, height, depth = 8, colorType = 6, interlaced = false, chunks = {} },
  lines,
  alter = (stream) => stream,
) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlaced ? 1 : 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const compressed = alter(deflateSync(Buffer.from(lines), { level: 1 }));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...Object.entries(chunks).map(([type, body]) => chunk(type, body)),
    ...[[0, 1], [1, 1], [1, 7], [7]].map((range) => chunk('IDAT', compressed.subarray(...range))),
    chunk('IEND', []),
  ]);
}
