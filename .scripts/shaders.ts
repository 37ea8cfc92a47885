// The Vite plugin that loads the files of shaders/.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import * as layout from '../src/render/layout.ts';

const FOLDER = resolve(import.meta.dirname, '../shaders');
const CONSTANTS = new Map<string, number>(Object.entries(layout));
/** After a dot it is a swizzle, since the shaders have no structs. */
const NAME = /(?<![.\w])[A-Za-z_]\w*/g;
const DECLARED = /(?<=\b(?:void|bool|u?int|[iu]?vec[234]) )\w+/g;
const LETTERS = 'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ';

const read = (path: string): string => readFileSync(path, 'utf8');
const withoutComments = (text: string): string => text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ');

function rename(text: string, names: Map<string, string | number>): string {
  return text.replace(NAME, (name) => `${names.get(name) ?? name}`);
}

/** One short name for each function and variable, in all files alike, so no scope changes. Uniforms keep theirs. */
function shortNames(): Map<string, string> {
  const text = withoutComments(
    readdirSync(FOLDER)
      .map((file) => read(resolve(FOLDER, file)))
      .join('\n'),
  );
  const kept = new Set([
    'main',
    ...(text
      .match(/^uniform .*/gm)
      ?.join()
      .match(NAME) ?? []),
  ]);
  const uses = new Map(text.match(DECLARED)?.flatMap((name) => (kept.has(name) ? [] : [[name, 0] as const])));
  for (const name of text.match(NAME) ?? []) {
    const count = uses.get(name);
    if (count === undefined) kept.add(name);
    else uses.set(name, count + 1);
  }
  // No keyword has a letter and then a digit.
  const free = ['', ...'0123456789'].flatMap((digit) => [...LETTERS].map((letter) => letter + digit));
  const short = free.filter((name) => !kept.has(name));
  return new Map([...uses].sort((a, b) => b[1] - a[1]).map(([name], i) => [name, short[i] ?? name]));
}

/** Directives keep their lines and spaces, as the preprocessor needs. */
function squeeze(text: string): string {
  const lines = text
    .split('\n')
    .map((line) =>
      line.startsWith('#') ? `\n${line}\n` : line.trim().replace(/ *([=,;(){}?:*|&<>!^]|[-+](?! [-+])) */g, '$1'),
    );
  return `${lines.join(' ').replace(/([;{}]) +/g, '$1')}\n`;
}

/** Puts in the values of layout.ts. A build also drops comments and spare spaces, and shortens names. */
export function shaders(): Plugin {
  let names: Map<string, string> | undefined;
  return {
    name: 'shaders',
    enforce: 'pre',
    configResolved({ command }): void {
      if (command === 'build') names = shortNames();
    },
    load: {
      filter: { id: /\.glsl\?raw$/ },
      handler(id): string {
        const text = rename(read(id.replace('?raw', '')), CONSTANTS);
        return `export default ${JSON.stringify(names ? squeeze(rename(withoutComments(text), names)) : text)}`;
      },
    },
  };
}
