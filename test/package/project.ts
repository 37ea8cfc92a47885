import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/site.ts';

/** Empty, outside the checkout, and removed when the run ends. */
export const newFolder = () => mkdtempSync(join(process.env.TWINCAST_RUN_DIR, 'package-'));

export const readText = (...path) => readFileSync(join(...path), 'utf8');

/** Lets a folder use the checkout's dependencies. */
export function borrowDependencies(folder) {
  mkdirSync(folder, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
}

/** The environment of a user's shell: without what vitest, `npm test` and a git hook add, which would steer the tools. */
const shellEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_ENV|NODE_PATH|VITEST.*|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_(package|lifecycle).*|npm_config_local_prefix)$/.test(
        name,
      ),
  ),
);

/** Resolves to the standard output. Rejects, with all that was printed, if the exit status is not 0. */
export async function run(cwd, program, ...args) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === 'win32' && program.startsWith('np');
  const words = shell ? args.map((word) => `"${word}"`) : args;
  const options = { cwd, shell, env: shellEnvironment, maxBuffer: 1 << 26 };
  try {
    return (await promisify(execFile)(program, words, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Runs one of the checkout's tools, such as `vite/bin/vite.js`. */
export const runTool = (cwd, tool, ...args) => run(cwd, process.execPath, join(ROOT, 'node_modules', tool), ...args);
