import { isBuiltin, loadBuiltin } from '../formats/level/builtin.ts';
import type { World } from '../world/index.ts';
import type { Notices } from './notice.ts';

/** A program may name a texture that its level lacks. A built-in one is added to the level, and any other reported. */
export function supplyTextures(world: World, missing: Set<string>, notices: Notices, supplied: () => void): void {
  const { textures } = world.level;
  for (const name of missing) {
    const fail = (): void => notices.post(`"${name}" is not one of the level's textures, nor a #rrggbb colour.`);
    if (!isBuiltin(name)) fail();
    else {
      loadBuiltin(name).then((texture) => {
        if (!textures.has(name)) textures.set(name, texture);
        supplied();
      }, fail);
    }
  }
  missing.clear();
}
