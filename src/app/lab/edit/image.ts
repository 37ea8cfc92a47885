// Turns an image file into one of a level's textures.
import { BUILTIN_NAMES } from '../../../art/names.ts';
import { type Bitmap, LIMITS } from '../../../index.ts';
import type { Design } from './design.ts';

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Scaled down if it is too large for a texture. Rejects with a message for the user. */
export async function readImage(file: File): Promise<Bitmap> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over ${MAX_FILE_BYTES / 1024 / 1024} MB.`);
  const unreadable = (cause: unknown): never => {
    throw new Error(`${file.name} can't be read as an image. Use PNG, XPM, JPEG, WebP or GIF.`, { cause });
  };
  const { decodeImage } = await import('../../../formats/index.ts');
  // Our own decoder keeps translucent texels exact. The browser takes the formats that it lacks.
  const exact = await decodeImage(new Uint8Array(await file.arrayBuffer())).catch(() => undefined);
  if (exact) return exact;
  const image = await createImageBitmap(file).catch(unreadable);
  const scale = Math.min(1, LIMITS.textureSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const data = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { width, height, data };
}

/** A name from a file's that no texture has yet. */
export function freshTextureName({ level, added }: Design, fileName: string): string {
  const stem =
    fileName
      .replace(/\.\w+$/, '')
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'image';
  const taken = (name: string): boolean => level.textures.has(name) || added.has(name) || BUILTIN_NAMES.includes(name);
  let name = stem;
  for (let copy = 2; taken(name); copy++) name = `${stem}-${copy}`;
  return name;
}
