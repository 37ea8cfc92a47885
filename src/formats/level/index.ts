// Twincast's own level format. docs/level-format.md describes it.
import type { Level } from '../../world/level.ts';

export { type Diagnostic, LevelError, type LoadFile } from '../diagnostic.ts';
export { parseLevel } from './parse.ts';

/**
 * A level as the text of one self-contained file, which `parseLevel` reads back with nothing lost. It rejects with a
 * `LevelError` if a program has given the level a value that no file may hold.
 */
export async function stringifyLevel(level: Level): Promise<string> {
  const { writeLevel } = await import('./write.ts');
  return writeLevel(level);
}
