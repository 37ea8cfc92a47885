// The files that were given, and those that the caller can load beside them.
import type { LoadFile } from '../diagnostic.ts';
import { baseName, folderOf, normalise, resolve } from './paths.ts';

export interface SourceFile {
  path: string;
  size: number;
  /** A file in a zip is unpacked by each call, which throws a `Fault` if it is damaged. */
  read(): Uint8Array;
}

export function sourceFile(path: string, bytes: Uint8Array): SourceFile {
  return { path: normalise(path), size: bytes.length, read: () => bytes };
}

/** Folders above a level's own in which a path is tried. */
const PARENTS = 5;
/** Files of the right name in other folders that are tried. */
const NAMESAKES = 4;
const LONGEST_PATH = 1024;

export class Files {
  private readonly byPath = new Map<string, SourceFile>();
  private readonly byName = new Map<string, SourceFile[]>();
  private readonly loadFile?: LoadFile;

  constructor(given: SourceFile[], loadFile?: LoadFile) {
    this.loadFile = loadFile;
    for (const file of given) {
      this.byPath.set(file.path, file);
      const name = baseName(file.path).toLowerCase();
      if (!this.byName.get(name)?.push(file)) this.byName.set(name, [file]);
    }
  }

  async get(path: string): Promise<SourceFile | undefined> {
    const given = this.byPath.get(path);
    if (given) return given;
    try {
      const bytes = await this.loadFile?.(path);
      return bytes && sourceFile(path, bytes);
    } catch {
      return undefined;
    }
  }

  /**
   * The files that `written` may mean, likeliest first: from the folder of `from`, from each folder above it if
   * `upwards` is set, then by name alone, because files that are dropped on a page lose their folders.
   */
  async *candidates(from: string, written: string, upwards = false): AsyncGenerator<SourceFile> {
    if (written.length > LONGEST_PATH) return;
    const name = baseName(normalise(written));
    const paths = new Set<string>();
    const elsewhere = /^[a-z][a-z\d+.-]*:/i.test(written);
    for (let up = 0; !elsewhere && up <= (upwards ? PARENTS : 0); up++) {
      paths.add(resolve(folderOf(from) + '../'.repeat(up), written));
    }
    paths.add(folderOf(from) + name);
    for (const path of paths) {
      const file = await this.get(path);
      if (file) yield file;
    }
    yield* this.namesakes(name, resolve(from, written)).filter((file) => !paths.has(file.path));
  }

  /** Given files of this name in any letter case, those whose path is most like `wanted` first. */
  private namesakes(name: string, wanted: string): SourceFile[] {
    const parts = wanted.toLowerCase().split('/');
    return (this.byName.get(name.toLowerCase()) ?? [])
      .map((file) => {
        const own = file.path.toLowerCase().split('/');
        return { file, likeness: 100 * shared(own.toReversed(), parts.toReversed()) + shared(own, parts) };
      })
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, NAMESAKES)
      .map(({ file }) => file);
  }
}

function shared(a: string[], b: string[]): number {
  const differing = a.findIndex((part, index) => part !== b[index]);
  return differing < 0 ? a.length : differing;
}
