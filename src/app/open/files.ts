import type { InputFile } from '../../formats/index.ts';
import { MOST_BYTES, TOO_LARGE } from './source.ts';

export interface NamedFile {
  path: string;
  file: File;
}

const MOST_FILES = 20_000;
const TOO_MANY = `That is more than the ${MOST_FILES.toLocaleString('en')} files that can be opened at once.`;

/** Folders that hold no levels and can be huge. People drop whole repositories. */
function isClutter(folder: string): boolean {
  return folder.startsWith('.') || folder === 'node_modules';
}

export function pickedFiles(files: Iterable<File>): NamedFile[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').slice(1, -1).some(isClutter));
}

async function collect(entry: FileSystemEntry, found: NamedFile[]): Promise<void> {
  if (found.length > MOST_FILES) throw new Error(TOO_MANY);
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder comes in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const child of batch) if (child.isFile || !isClutter(child.name)) await collect(child, found);
  }
}

/** Call it during the drop or paste event: the browser empties the transfer afterwards. */
export async function transferredFiles(transfer: DataTransfer): Promise<NamedFile[]> {
  const items = [...transfer.items].filter(({ kind }) => kind === 'file');
  const held = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: NamedFile[] = [];
  for (const { entry, file } of held) {
    if (entry?.isDirectory) await collect(entry, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

export function readFiles(files: NamedFile[]): Promise<InputFile[]> {
  if (files.length === 0) throw new Error('There are no files in it.');
  if (files.length > MOST_FILES) throw new Error(TOO_MANY);
  if (files.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) throw new Error(TOO_LARGE);
  return Promise.all(files.map(async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) })));
}
