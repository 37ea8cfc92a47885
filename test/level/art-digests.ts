import { BUILTIN_NAMES } from '../../src/art/names.ts';
import { builtinTexture } from '../../src/art/textures.ts';

export function digests() {
  return Promise.all(
    BUILTIN_NAMES.map(async (name) => {
      const digest = await crypto.subtle.digest('SHA-1', builtinTexture(name).frames.at(-1).data);
      return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
    }),
  );
}
