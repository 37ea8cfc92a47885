import type { Texture } from '../../world/level.ts';

/** One of `BUILTIN_NAMES`. The art is downloaded when a level first names some. */
export async function loadBuiltin(name: string): Promise<Texture> {
  const { builtinTexture } = await import('../../art/textures.ts');
  return builtinTexture(name) as Texture;
}
