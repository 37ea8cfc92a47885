// Textures from images. It brings the PNG decoder, so it is loaded only for a level that has any.
import { builtinTexture } from '../../art/textures.ts';
import type { Bitmap, Texture } from '../../world/level.ts';
import { LIMITS } from '../../world/limits.ts';
import type { LoadFile } from '../diagnostic.ts';
import { decodePng, isPng } from '../png.ts';
import { cropBitmap, fitBitmap } from './bitmap.ts';
import type { TextureEntry } from './document.ts';
import { type Faults, type Path, quote } from './faults.ts';
import { MAX_FRAMES } from './schema.ts';

/** Pixels that a level may have decoded, counted before any are scaled down. */
const MAX_DECODED = 4 * LIMITS.texels;

/** Reads one level's images, each once, and holds them to the limits. */
export class ImageReader {
  readonly #faults: Faults;
  readonly #loadFile: LoadFile | undefined;
  /** By the way of cutting and the source. Undefined for an image that could not be had. */
  readonly #cache = new Map<string, Bitmap[] | undefined>();
  #decoded = 0;
  #texels = 0;
  #frames = 0;
  #full = false;

  constructor(faults: Faults, loadFile?: LoadFile) {
    this.#faults = faults;
    this.#loadFile = loadFile;
  }

  /** `builtin` is the texture that the entry's image names, if it names one. */
  async texture(entry: TextureEntry, builtin: Texture | undefined, path: Path): Promise<Texture> {
    const { image, columns, rows, glow, ...settings } = entry;
    const frames = builtin?.frames ?? (await this.#framesOf(image, entry, path));
    if (!frames) return builtinTexture('missing') as Texture;
    if (builtin && (columns || rows)) this.#faults.error('bad-sheet', path, 'is built in, so it cannot be cut up');
    const texture: Texture = { ...builtin, frames, ...settings };
    if (frames.length % (texture.directions ?? 1) !== 0) {
      this.#faults.error('bad-sheet', path, `has ${frames.length} frame(s), but 8 directions need a multiple of 8`);
    }
    if (typeof glow === 'number') texture.glow = glow;
    else if (glow !== undefined) {
      const masks = await this.#framesOf(glow, entry, [...path, 'glow']);
      if (masks?.length === 1) texture.glow = frames.map(() => masks[0]);
      else if (masks?.length === frames.length) texture.glow = masks;
      else if (masks) {
        this.#faults.error('bad-sheet', [...path, 'glow'], `has ${masks.length} masks for ${frames.length} frame(s)`);
      }
    }
    return texture;
  }

  /** Undefined unless all could be read. */
  async #framesOf(sources: string | string[], entry: TextureEntry, path: Path): Promise<Bitmap[] | undefined> {
    const { columns = 1, rows = 1 } = entry;
    const parts: (Bitmap[] | undefined)[] = [];
    for (const source of [sources].flat()) {
      if (this.#full) return undefined;
      const key = `${columns} ${rows} ${source}`;
      if (!this.#cache.has(key)) {
        const sheet = await this.#decode(source, path);
        this.#cache.set(key, sheet && this.#cut(sheet, columns, rows, path));
      }
      parts.push(this.#cache.get(key));
      this.#count(parts.at(-1) ?? [], path);
    }
    return parts.includes(undefined) ? undefined : (parts as Bitmap[][]).flat();
  }

  #count(frames: Bitmap[], path: Path): void {
    this.#frames += frames.length;
    for (const { width, height } of frames) this.#texels += width * height;
    const passed =
      (this.#texels > LIMITS.texels && `${LIMITS.texels} texels`) ||
      (this.#frames > MAX_FRAMES && `${MAX_FRAMES} frames`) ||
      (this.#decoded > MAX_DECODED && `${MAX_DECODED} pixels before scaling`);
    if (!passed) return;
    this.#full = true;
    this.#faults.error('too-large', path, `takes the level's images past the limit of ${passed}`);
  }

  async #decode(source: string, path: Path): Promise<Bitmap | undefined> {
    const embedded = source.startsWith('data:');
    const subject = embedded ? 'has an embedded image' : `names ${quote(source)}`;
    const missing = (why: string): undefined =>
      void this.#faults.warn('missing-image', path, `${subject}, which ${why}; a placeholder is shown`);
    // A level must not send its player's browser to another site.
    const relative = source.trim().replaceAll('\\', '/');
    if (!embedded && /^\/|:|\p{Cc}/u.test(relative)) return missing('is not a relative path');
    try {
      const bytes = embedded ? fromDataUrl(source) : await this.#loadFile?.(relative).catch(() => undefined);
      if (!bytes) return missing('was not found');
      if (!isPng(bytes)) return missing('is not a PNG');
      const bitmap = decodePng(bytes);
      this.#decoded += bitmap.width * bitmap.height;
      return bitmap;
    } catch (error) {
      const code = error instanceof RangeError ? 'too-large' : 'bad-image';
      return void this.#faults.error(code, path, `${subject}, but ${(error as Error).message}`);
    }
  }

  #cut(sheet: Bitmap, columns: number, rows: number, path: Path): Bitmap[] | undefined {
    if (sheet.width % columns || sheet.height % rows) {
      const problem = `is ${sheet.width}x${sheet.height} pixels, which is not ${columns} equal columns by ${rows} equal rows`;
      return void this.#faults.error('bad-sheet', path, problem);
    }
    const [width, height] = [sheet.width / columns, sheet.height / rows];
    const frames = Array.from({ length: columns * rows }, (_, i) => {
      const [left, top] = [(i % columns) * width, Math.floor(i / columns) * height];
      return fitBitmap(columns * rows === 1 ? sheet : cropBitmap(sheet, left, top, width, height));
    });
    if (Math.max(width, height) > LIMITS.textureSide) {
      const problem = `is ${width}x${height} pixels, so it was scaled down to ${frames[0].width}x${frames[0].height}`;
      this.#faults.warn('image-scaled', path, problem);
    }
    return frames;
  }
}

function fromDataUrl(url: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(url.slice(url.indexOf(',') + 1));
  } catch {
    throw new Error('it is not valid base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
