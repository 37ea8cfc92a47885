// Runs a TypeScript file as vite would load it (aliases, ?raw), which Node 20 can't do by itself.
import { resolve } from 'node:path';
import { createServer } from 'vite';

const [file] = process.argv.splice(2, 1);
const vite = await createServer({
  root: resolve(import.meta.dirname, '..'),
  logLevel: 'error',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, hmr: false, ws: false, watch: null },
});
try {
  await vite.environments.ssr.runner.import(resolve(file));
} finally {
  await vite.close();
}
