import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/** Runs a fixed command line, and exits if it fails. All its output goes to standard error, to keep `--json` clean. */
export function run(command, env = {}) {
  const { status } = spawnSync(command, { shell: true, cwd: ROOT, stdio: [0, 2, 2], env: { ...process.env, ...env } });
  if (status !== 0) fail(`\`${command}\` failed.`);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
