import type { LevelEntry } from '../../formats/index.ts';
import type { Pose } from '../../index.ts';
import { type Address, badParameter } from '../address.ts';
import type { BuiltinLevel } from '../settings.ts';
import { messageOf } from '../text.ts';
import { downloadEntries } from './download.ts';
import { loadBuiltin, loadEntry, type Report, type Source } from './source.ts';

export interface Link {
  source: Source;
  pose: Pose;
  /** A level that is being edited in the lab. */
  draft: boolean;
}

export interface FirstLevel extends Partial<Link> {
  /** The level in the address didn't open, and `source` stands in for it. */
  standIn?: boolean;
  source: Source;
  entries?: LevelEntry[];
  report?: Report;
}

/** The level in the address's fragment, if it holds one. Rejects with a message for the player. */
export async function readLink(hash: string): Promise<Link | undefined> {
  if (!hash) return undefined;
  const { isShareLink, readShareLink } = await import('../lab/share.ts');
  if (!isShareLink(hash)) return undefined;
  const { level, pose, draft } = await readShareLink(hash);
  return { source: { level }, pose, draft };
}

async function download(url: URL): Promise<Partial<FirstLevel>> {
  const entries = await downloadEntries(url);
  return { entries, ...(await loadEntry(entries[0], entries)) };
}

/** A link, else the `level` parameter, else the usual level. What goes wrong is added to the address's faults. */
export async function firstLevel(address: Address, usual: BuiltinLevel): Promise<FirstLevel> {
  const { level = usual, faults } = address;
  const link = await readLink(location.hash).catch((error) => void faults.push(messageOf(error)));
  if (link) return link;
  if (!(level instanceof URL)) return { source: await loadBuiltin(level) };

  const found: Partial<FirstLevel> = await download(level).catch((error) => {
    faults.push(badParameter('level', `${messageOf(error)} Use showcase, tutorial or the URL of a level file.`));
    return {};
  });
  const error = found.source ? undefined : found.report?.diagnostics.find(({ severity }) => severity === 'error');
  if (error && address.still) faults.push(badParameter('level', error.message));
  return { ...found, standIn: !found.source, source: found.source ?? (await loadBuiltin(usual)) };
}
