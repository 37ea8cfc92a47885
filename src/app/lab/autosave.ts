import type { Level, Pose } from '../../index.ts';
import { type DraftRef, type Drafts, newDraftId } from './drafts.ts';

/** Copying a level of more cells and texels than this would be felt, so it waits for a pause in the work. */
const LARGE = 2_000_000;
const PAUSE_MS = 1500;

export interface AutosaveSource {
  /** For its size. */
  readonly level: Level;
  take(): { level: Level; pose: Pose };
  /** `state` has changed. With a warning for the user the first time that saving fails. */
  report(warning?: string): void;
}

/**
 * Keeps one piece of work stored. It writes under a new id even when it goes on with a draft, and then removes that
 * draft only if nobody has written to it since, so two tabs never overwrite each other.
 */
export class Autosave {
  state: 'untouched' | 'saving' | 'saved' | 'failed' = 'untouched';
  readonly id: string;
  /** The draft that this goes on with, until the first write has replaced it. */
  parent: DraftRef | undefined;
  /** Whether any write has succeeded. */
  stored = false;
  readonly #drafts: Promise<Drafts>;
  readonly #source: AutosaveSource;
  #revision = 0;
  #waiting = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(drafts: Promise<Drafts>, source: AutosaveSource, parent?: DraftRef) {
    this.#drafts = drafts;
    this.#source = source;
    this.parent = parent;
    this.id = newDraftId(parent);
  }

  /** Whether leaving the page now could lose work. */
  get atRisk(): boolean {
    return this.state === 'failed' || (this.state === 'saving' && this.#large);
  }

  get #large(): boolean {
    const { cells, textures } = this.#source.level;
    const frames = [...textures.values()].flatMap((texture) => texture.frames);
    return frames.reduce((sum, frame) => sum + frame.width * frame.height, cells.length) > LARGE;
  }

  changed(): void {
    if (this.state !== 'failed') this.state = 'saving';
    this.#waiting = true;
    clearTimeout(this.#timer);
    if (this.#large) this.#timer = setTimeout(() => this.write(), PAUSE_MS);
    else void this.write();
  }

  /** Writes now, unless there is no work or it has been given up. Never rejects. */
  async write(): Promise<void> {
    if (this.state === 'untouched') return;
    clearTimeout(this.#timer);
    this.#waiting = false;
    const revision = ++this.#revision;
    const { level, pose } = this.#source.take();
    const failure = await this.#store({ id: this.id, revision }, level, pose).catch((error: Error) => error);
    if (revision !== this.#revision) return;
    const warning = failure && this.state !== 'failed' ? warningFor(failure) : undefined;
    this.state = failure ? 'failed' : this.#waiting ? 'saving' : 'saved';
    this.#source.report(warning);
  }

  giveUp(): void {
    clearTimeout(this.#timer);
    this.#revision++;
    this.state = 'untouched';
    this.stored = false;
    this.parent = undefined;
  }

  async #store(ref: DraftRef, level: Level, pose: Pose): Promise<undefined> {
    const drafts = await this.#drafts;
    await drafts.save(ref, level, pose);
    this.stored = true;
    const { parent } = this;
    this.parent = undefined;
    if (parent) await drafts.remove(parent.id, parent.revision);
  }
}

function warningFor(error: Error): string {
  return error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full, so your draft is not being kept. Save the level as a file, or delete old drafts.'
    : 'This browser won’t store your draft. Save the level as a file before you leave.';
}
