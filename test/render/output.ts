import { mkdirSync, writeFileSync } from 'node:fs';
import { encodePng } from '../../src/formats/png.ts';

const FOLDER = new URL('../output/', import.meta.url);

/** Leaves a picture in test/output/ to explain a failure. */
export function writeOutput(name, bitmap) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(`${name}.png`, FOLDER), encodePng(bitmap));
}
