import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/site.ts';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

export const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .sort();

export const PAGES = [...readdirSync(ROOT).filter((name) => name.endsWith('.md')), ...filesIn('docs', /\.md$/)];

/** Every fenced block of the manual. `where` is its page and line. */
export const SAMPLES = PAGES.flatMap((page) => {
  const text = read(page);
  return [...text.matchAll(/^( *)```(\w*)( excerpt)?\n([\s\S]*?)^\1```$/gm)].map((match) => ({
    page,
    where: `${page}:${text.slice(0, match.index).split('\n').length}`,
    language: match[2],
    excerpt: Boolean(match[3]),
    code: match[4],
  }));
});
