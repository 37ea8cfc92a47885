// Installs the dependencies unless they are there already. It runs in a fresh clone, so it imports none of them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

const isInstalled = (folder, version) =>
  existsSync(join(ROOT, folder, 'package.json')) && readJson(folder, 'package.json').version === version;

// Optional packages are for other platforms.
const complete = Object.entries(readJson('package-lock.json').packages).every(
  ([folder, { version, optional }]) => folder === '' || optional || isInstalled(folder, version),
);

if (!complete) {
  console.error('Installing dependencies…');
  run('npm ci --include=dev --no-audit --no-fund');
}
