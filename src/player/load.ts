import { parseLevel } from '../formats/level/index.ts';
import type { Level } from '../world/level.ts';
import type { LevelSource } from './types.ts';

export function isLevel(source: LevelSource): source is Level {
  return (source as Partial<Level> | undefined)?.cells instanceof Uint16Array;
}

/** Reads a level file from its URL or its JSON. Images are fetched beside the file, or beside the page. */
export async function loadLevel(source: LevelSource): Promise<{ level: Level; warning?: string }> {
  if (!source) throw new TypeError('A level is needed: a Level, the URL of a level file, or its JSON as an object');
  const url = typeof source === 'string' || source instanceof URL ? new URL(source, document.baseURI) : undefined;
  const loadFile = async (path: string): Promise<Uint8Array | undefined> => {
    try {
      return await download(new URL(path.split('/').map(encodeURIComponent).join('/'), url ?? document.baseURI));
    } catch {
      // The reader warns of a missing image.
      return undefined;
    }
  };
  const { level, diagnostics } = await parseLevel(url ? await download(url) : source, { loadFile });
  const [first, ...rest] = diagnostics;
  return { level, warning: first && first.message + (rest.length > 0 ? ` (and ${rest.length} more)` : '') };
}

async function download(url: URL): Promise<Uint8Array> {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`Could not fetch ${url}`, { cause });
  });
  if (!response.ok) throw new Error(`Could not fetch ${url}: the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
