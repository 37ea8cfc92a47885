// Finds each texture that a level declares or names.
import { BUILTIN_NAMES, builtinTexture } from '../../art/textures.ts';
import type { Texture } from '../../world/level.ts';
import type { LoadFile } from '../diagnostic.ts';
import type { LevelDocument, TextureEntry } from './document.ts';
import { type Faults, type Path, quote } from './faults.ts';
import type { ImageReader } from './images.ts';
import type { Uses } from './validate.ts';

export async function readTextures(
  document: LevelDocument,
  faults: Faults,
  uses: Uses,
  loadFile?: LoadFile,
): Promise<Map<string, Texture>> {
  const declared = new Map(Object.entries(document.textures ?? {}));
  const textures = new Map<string, Texture>();
  let images: ImageReader | undefined;

  const add = async (name: string, given: string | TextureEntry, path: Path): Promise<void> => {
    const entry = typeof given === 'string' ? { image: given } : given;
    const builtin = typeof entry.image === 'string' ? builtinTexture(entry.image) : undefined;
    if (builtin && given === entry.image) textures.set(name, builtin);
    else {
      images ??= new (await import('./images.ts')).ImageReader(faults, loadFile);
      textures.set(name, await images.texture(entry, builtin, path));
    }
  };

  for (const [name, entry] of declared) {
    if (name[0] === '#')
      faults.error('bad-value', ['textures', name], 'has a name that starts with #, as only colours do');
    else await add(name, entry, ['textures', name]);
  }
  for (const [name, path] of uses) {
    if (declared.has(name)) continue;
    if (BUILTIN_NAMES.includes(name) || /^data:|\.\w+$/.test(name)) await add(name, name, path);
    else {
      const problem = `is ${quote(name)}, which is not a texture, an image file or a #rrggbb colour`;
      const known = faults.errors < 100 ? [...declared.keys(), ...BUILTIN_NAMES] : [];
      faults.error('unknown-texture', path, problem, { unknown: [name, known] });
    }
  }
  return textures;
}
