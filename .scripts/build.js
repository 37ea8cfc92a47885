// Builds dist/. npm runs this with --if-changed on install, on pack and now and then before `npx twincast`.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

const SOURCES = ['src', 'shaders', 'docs/example', '.scripts', 'index.html', 'package-lock.json', 'vite.config.ts'];

const dist = join(ROOT, 'dist');
const stamp = join(dist, '.sources');

function addToHash(hash, path) {
  if (!statSync(path).isDirectory()) return hash.update(path).update(readFileSync(path));
  return readdirSync(path).reduce((sum, name) => addToHash(sum, join(path, name)), hash);
}

const sources = SOURCES.map((path) => join(ROOT, path))
  .reduce(addToHash, createHash('sha256'))
  .digest('hex');
const upToDate = existsSync(stamp) && readFileSync(stamp, 'utf8') === sources;

if (!(upToDate && process.argv.includes('--if-changed'))) {
  process.env.NODE_ENV = 'production';
  const { buildCode, buildSite, buildTypes } = await import('./build-parts.js');
  rmSync(dist, { recursive: true, force: true });
  await buildSite(dist);
  await buildCode(dist);
  await buildTypes(dist);
  writeFileSync(stamp, sources);
  console.error(`Built:
  dist/site/  the static site: upload this folder to any host, under any path (\`npm run preview\` serves it)
  dist/lib/   the library and its types
  dist/cli/   the twincast command`);
}
