import { stringifyCArray, stringifyCub } from '../formats/index.ts';
import { type Level, stringifyLevel } from '../index.ts';
import type { Options } from './options.ts';
import { writeOutput } from './output.ts';
import { loadLevel } from './source.ts';
import { BAD_USAGE, Failure, tell } from './terminal.ts';

async function textFor(level: Level, out: string): Promise<{ text: string; dropped: string[] }> {
  if (/\.cub$/i.test(out)) return stringifyCub(level);
  if (/\.(c|h|cpp)$/i.test(out)) return stringifyCArray(level);
  return { text: await stringifyLevel(level), dropped: [] };
}

export async function run([file]: string[], { out = '-', level: number }: Options): Promise<number> {
  if (/\.(tmx|tmj|csv|png|zip)$/i.test(out)) {
    throw new Failure(BAD_USAGE, `convert writes .json, .cub and .c files, not one like "${out}".`);
  }
  const { level, sources } = await loadLevel(file, number);
  const { text, dropped } = await textFor(level, out);
  if (dropped.length > 0) tell(`twincast: ${out} cannot hold: ${dropped.join(', ')}.`);
  return writeOutput(out, text, sources);
}
