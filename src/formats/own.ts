// Our own format, as one reader among the others.
import type { Level } from '../world/level.ts';
import { LevelError } from './diagnostic.ts';
import type { Files } from './input/files.ts';
import type { TextFile } from './input/text.ts';
import { parseLevel } from './level/index.ts';
import type { Report } from './report.ts';

export async function readOwn({ path, text }: TextFile, files: Files, report: Report): Promise<Level | null> {
  const loadFile = async (written: string): Promise<Uint8Array | undefined> => {
    for await (const file of files.candidates(path, written)) return file.read();
    return undefined;
  };
  const { level, diagnostics } = await parseLevel(text, { loadFile }).catch((error) => {
    if (error instanceof LevelError) return { level: null, diagnostics: error.diagnostics };
    throw error;
  });
  for (const diagnostic of diagnostics) report.add(diagnostic);
  return level;
}
