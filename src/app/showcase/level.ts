import { type Level, parseLevel } from '../../index.ts';
import source from './level.json?raw';

/** Inlined, so that the level and all its images arrive in one request. */
const IMAGES = import.meta.glob<string>('./images/*.png', { query: '?inline', import: 'default', eager: true });

export async function loadShowcase(): Promise<Level> {
  const selfContained = source.replace(/images\/[\w-]+\.png/g, (path) => IMAGES[`./${path}`]);
  return (await parseLevel(selfContained)).level;
}
