import type { Level } from '../../world/level.ts';
import { type Diagnostic, LevelError, type LoadFile } from '../diagnostic.ts';
import { type LevelDocument, VERSION } from './document.ts';
import { Faults } from './faults.ts';
import { readMap } from './map.ts';
import { readTextures } from './textures.ts';
import { type Uses, validate } from './validate.ts';

/**
 * Reads a level in Twincast's own format, from its text, its bytes or its parsed JSON. Images that it names by path
 * come from `loadFile`. Resolves with any warnings, or rejects with a `LevelError`.
 */
export async function parseLevel(
  source: string | Uint8Array | object,
  { loadFile }: { loadFile?: LoadFile } = {},
): Promise<{ level: Level; diagnostics: Diagnostic[] }> {
  const decoded = ArrayBuffer.isView(source) ? new TextDecoder().decode(source) : source;
  const text = typeof decoded === 'string' ? decoded.replace(/^\uFEFF/, '') : undefined;
  const document = (text === undefined ? source : await parseJson(text)) as LevelDocument;
  const faults = new Faults();
  const level = await readDocument(document, faults, loadFile);

  // JSON.parse drops a key that is given twice, which then shows as a key fewer.
  const suspect = faults.list.length > 0 || (text && countKeys(text) !== countKeys(JSON.stringify(document)));
  const diagnostics = suspect
    ? (await import('./explain.ts')).explain(faults.list, text, document?.symbolLength ?? 1)
    : [];
  if (!level) throw new LevelError(diagnostics);
  return { level, diagnostics };
}

function countKeys(text: string): number {
  return text.split(/"\s*:/).length;
}

async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw new LevelError([(await import('./explain.ts')).explainSyntax(text)]);
  }
}

async function readDocument(source: LevelDocument, faults: Faults, loadFile?: LoadFile): Promise<Level | undefined> {
  const uses: Uses = new Map();
  if (Number.isInteger(source?.version) && source.version > VERSION) {
    const problem = `is ${source.version}, so the level needs a newer Twincast; this one reads version ${VERSION}`;
    faults.error('newer-version', ['version'], problem);
  } else validate(source, faults, uses);
  if (faults.errors) return undefined;

  // The level must share nothing with a caller's object. This also drops fields that are undefined.
  const document: LevelDocument = { ...JSON.parse(JSON.stringify({ ...source, map: [] })), map: source.map };
  const map = readMap(document, faults, uses);
  const { name = 'Untitled', fog, ambient, sideShade } = document;
  const { sky = map?.tiles.some((tile) => tile.ceiling === 'sky') ? 'sky' : null } = document;
  if (sky === 'sky') uses.set(sky, ['sky']);
  if (fog && fog.end <= (fog.start ?? 0))
    faults.error('bad-value', ['fog', 'end'], `must be more than ${fog.start ?? 0}`);
  const textures = await readTextures(document, faults, uses, loadFile);
  if (!map || faults.errors) return undefined;
  const settings = Object.entries({ sky, fog, ambient, sideShade }).filter(([, value]) => (value ?? null) !== null);
  return { name, ...map, textures, ...Object.fromEntries(settings) };
}
