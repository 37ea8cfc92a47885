import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const TUTORIAL = readFileSync(join(ROOT, 'src/app/levels/tutorial.json'), 'utf8');

export const room = (fields) =>
  JSON.stringify({ version: 1, map: ['#####', '#...#', '#.N.#', '#####'], ...fields }, null, 1);

export const cub = (texture) =>
  `${['NO', 'SO', 'WE', 'EA'].map((key) => `${key} ${texture}\n`).join('')}F 1,2,3\nC 4,5,6\n\n1111\n10N1\n1111\n`;

/** A Tiled map of one wall and one open cell, whose tileset is another file. */
export const tmx = (tileset) => `<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
  <tileset firstgid="1" source="${tileset}"/>
  <layer name="walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
</map>`;

export const tsx = (image) =>
  `<tileset name="set" tilewidth="2" tileheight="2" tilecount="1" columns="1"><image source="${image}" width="2" height="2"/></tileset>`;

/** A folder with these files, for the running test. */
export function folderWith(files) {
  const path = mkdtempSync(join(tmpdir(), 'twincast-cli-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { path, write, read: (name) => readFileSync(join(path, name)) };
}

/** Builds the command as the package does, before the file's tests. `parts` are functions of build-parts.js. */
export function useCommand(...parts) {
  let dist;
  beforeAll(async () => {
    // Inside the project, where the built command finds its dependencies.
    mkdirSync(join(ROOT, 'test/output'), { recursive: true });
    dist = mkdtempSync(join(ROOT, 'test/output/cli-'));
    const calls = parts.map((part) => `await parts.${part}(${JSON.stringify(dist)});`).join('');
    const script = `import * as parts from './.scripts/build-parts.js'; ${calls}`;
    const env = { ...process.env, NODE_ENV: 'production' };
    await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT, env });
  });
  afterAll(() => rmSync(dist, { recursive: true, force: true }));

  function start(folder, line) {
    const child = spawn(process.execPath, [join(dist, 'cli/main.js'), ...line.split(' ').filter(Boolean)], {
      cwd: folder.path,
    });
    const chunks = [];
    const running = { child, stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => {
      chunks.push(chunk);
      running.stdout += chunk;
    });
    child.stderr.on('data', (chunk) => {
      running.stderr += chunk;
    });
    running.ended = new Promise((end) => {
      child.on('close', (status) =>
        end({ status, stdout: running.stdout, stderr: running.stderr, bytes: Buffer.concat(chunks) }),
      );
    });
    onTestFinished(() => child.kill('SIGKILL'));
    return running;
  }
  return { start, run: (folder, line) => start(folder, line).ended };
}
