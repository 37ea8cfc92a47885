import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { shaders } from './.scripts/shaders.ts';

const source = (path: string): string => resolve(import.meta.dirname, 'src', path);

export default defineConfig({
  plugins: [shaders()],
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
