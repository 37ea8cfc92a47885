// Paths with forward slashes, with no file system behind them.

/** Resolves `.` and `..`, and takes backslashes as slashes. A relative path may keep `..` at its start. */
export function normalise(path: string): string {
  const absolute = /^[\\/]/.test(path);
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (!absolute) parts.push(part);
  }
  return (absolute ? '/' : '') + parts.join('/');
}

/** With its last slash, so that a name can be added. Empty for a bare name. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The base name up to its last dot. */
export function stemOf(path: string): string {
  const name = baseName(path);
  return name.lastIndexOf('.') > 0 ? name.slice(0, name.lastIndexOf('.')) : name;
}

/** In lower case, with no dot. */
export function extensionOf(path: string): string {
  return baseName(path)
    .slice(stemOf(path).length + 1)
    .toLowerCase();
}

/** Where `written` points, when the file `from` names it. */
export function resolve(from: string, written: string): string {
  return normalise(/^[\\/]/.test(written) ? written : folderOf(from) + written);
}
