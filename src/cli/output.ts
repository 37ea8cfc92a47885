import { writeFileSync } from 'node:fs';
import { isAmong } from './disk.ts';
import { BAD_INPUT, BAD_USAGE, Failure, FINE, reasonOf } from './terminal.ts';

/** Writes `--out`, but never over a file that the level was made from. Gives the exit status. */
export function writeOutput(out: string, content: string | Uint8Array, sources: string[]): number {
  if (out === '-') {
    process.stdout.write(content);
    return FINE;
  }
  if (isAmong(out, sources)) {
    throw new Failure(BAD_USAGE, `${out} is one of the level's own files. Give --out another name.`);
  }
  try {
    writeFileSync(out, content);
  } catch (error) {
    throw new Failure(BAD_INPUT, `Cannot write ${out}: ${reasonOf(error)}.`);
  }
  return FINE;
}
