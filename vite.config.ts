import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const source = (path: string): string => resolve(import.meta.dirname, 'src', path);

/** Builds drop a shader's comments and spare spaces. Directives keep their lines, as the preprocessor needs. */
const leanShaders: Plugin = {
  name: 'lean-shaders',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.(glsl|frag|vert)\?raw$/ },
    async handler(id) {
      const text = await readFile(id.replace('?raw', ''), 'utf8');
      const lines = text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ').split('\n');
      const lean = lines.map((line) =>
        line.startsWith('#') ? `\n${line}\n` : line.trim().replace(/ *([=,;(){}?:*|&<>!^]|[-+](?! [-+])) */g, '$1'),
      );
      return `export default ${JSON.stringify(`${lean.join(' ').replace(/([;{}]) +/g, '$1')}\n`)}`;
    },
  },
};

export default defineConfig({
  plugins: [leanShaders],
  base: './',
  resolve: {
    // The package's own names, so that examples and tests import it as its users do.
    alias: [
      { find: /^twincast$/, replacement: source('index.ts') },
      { find: /^twincast\/mount$/, replacement: source('player/index.ts') },
      { find: /^twincast\/readers$/, replacement: source('formats/index.ts') },
    ],
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { outDir: 'dist/site' },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/site-folder.ts',
    // A browser on a software driver keeps two cores busy by itself.
    maxWorkers: Math.max(1, Math.min(4, availableParallelism() >> 1)),
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
