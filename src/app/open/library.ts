import type { InputFile, LevelEntry } from '../../formats/index.ts';
import type { Game } from '../../player/index.ts';
import { editAddress, readAddress } from '../address.ts';
import { showReport } from '../menu/faults.ts';
import type { Menu } from '../menu/menu.ts';
import { clearNotices, notify, notifyError } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import type { BuiltinLevel } from '../settings.ts';
import { counted, messageOf } from '../text.ts';
import { downloadEntries } from './download.ts';
import { type NamedFile, readFiles } from './files.ts';
import { loadBuiltin, loadEntry, type Report, readEntries, type Source } from './source.ts';
import type { Stage } from './stage.ts';

/** Waits for a step of opening, and gives up if the player has since asked for something else. */
type Step = <Value>(work: Promise<Value>) => Promise<Value>;

const OVERTAKEN = Symbol('overtaken');
const IMAGE = /\.(png|xpm)$/i;

/** Opens levels for the player. Whatever goes wrong ends in a message, with the level in play untouched. */
export class Library {
  /** The levels of the last good thing opened. */
  entries: LevelEntry[] = [];
  /** The faults of the last file read, if it had any. */
  report: Report | undefined;
  /** Where `entries` came from, if from the web. */
  private url: URL | undefined;
  /** Or from these, kept so that images opened later can join them. */
  private files: InputFile[] = [];
  private latest = 0;

  constructor(
    game: Game,
    private readonly stage: Stage,
    private readonly menu: Menu,
    private readonly preferences: Preferences,
  ) {
    game.on('use', ({ tile }) => tile.tag === 'exit' && this.goOn());
  }

  openBuiltin(name: BuiltinLevel): Promise<void> {
    return this.attempt(`the ${name}`, async (step) => {
      await this.start(await step(loadBuiltin(name)));
      this.report = undefined;
      this.showInAddress(undefined);
      this.preferences.change({ level: name });
    });
  }

  openEntry(entry: LevelEntry, entries: LevelEntry[] = this.entries): Promise<void> {
    return this.attempt(entry.name, async (step) => void (await this.enter(entry, entries, step)));
  }

  openUrl(url: URL): Promise<void> {
    return this.attempt(url.href, async (step) => {
      await this.offer(await step(downloadEntries(url)), step, url, []);
    });
  }

  openFiles(name: string, chosen: NamedFile[] | Promise<NamedFile[]>): Promise<void> {
    return this.attempt(name, async (step) => {
      let files = await step(readFiles(await chosen));
      if (this.stage.source.entries === this.entries && files.every(({ path }) => IMAGE.test(path))) {
        const fresh = new Set(files.map(({ path }) => path));
        files = [...this.files.filter(({ path }) => !fresh.has(path)), ...files];
      }
      await this.offer(await step(readEntries(files)), step, undefined, files);
    });
  }

  /** A level's URL, or its text. */
  openText(text: string): Promise<void> {
    const line = text.trim();
    if (/^(https?:\/\/|\.{0,2}\/)\S+$/i.test(line) && URL.canParse(line, location.href)) {
      return this.openUrl(new URL(line, location.href));
    }
    return this.openFiles('the pasted text', [{ path: 'pasted', file: new File([text], 'pasted') }]);
  }

  /** Takes on levels that were downloaded elsewhere. */
  adopt(entries: LevelEntry[], url: URL): void {
    this.entries = entries;
    this.url = url;
    this.files = [];
  }

  /** Errors open the menu on them. Warnings get a notice that leads there. */
  tell(report: Report): void {
    this.report = report.diagnostics.length > 0 ? report : undefined;
    if (!this.report) return;
    if (!report.level) {
      this.showFaults();
      return;
    }
    const [first, ...others] = report.diagnostics;
    const more = others.length > 0 ? ` (and ${counted(others.length, 'more warning')})` : '';
    notify(first.message + more, { icon: 'warning', action: { label: 'Show', run: () => this.showFaults(report) } });
  }

  showFaults(report: Report | undefined = this.report): void {
    if (!report) return;
    showReport(report);
    this.menu.open('faults');
  }

  private async attempt(what: string, work: (step: Step) => Promise<void>): Promise<void> {
    const ticket = ++this.latest;
    const step: Step = async (pending) => {
      const value = await pending;
      if (ticket !== this.latest) throw OVERTAKEN;
      return value;
    };
    clearNotices();
    const finish = notify(`Opening ${what}…`, { seconds: 600 });
    try {
      await work(step);
    } catch (error) {
      if (ticket === this.latest) notifyError(`Couldn't open ${what}. ${messageOf(error)}`);
    } finally {
      finish();
    }
  }

  private async offer(entries: LevelEntry[], step: Step, url: URL | undefined, files: InputFile[]): Promise<void> {
    const keep = (): void => void Object.assign(this, { entries, url, files });
    if (entries.length === 1) return this.enter(entries[0], entries, step, keep);
    keep();
    this.menu.open('levels');
  }

  private async enter(entry: LevelEntry, entries: LevelEntry[], step: Step, keep?: () => void): Promise<void> {
    const { source, report } = await step(loadEntry(entry, entries));
    if (source) {
      await this.start(source);
      keep?.();
      this.showInAddress(entries === this.entries ? this.url : undefined);
    }
    this.tell(report);
  }

  private async start(source: Source): Promise<void> {
    await this.stage.play(source);
    this.menu.close();
    editAddress((url) => {
      url.hash = '';
      if (url.searchParams.has('pose')) url.searchParams.delete('pose');
    });
  }

  private showInAddress(level: URL | undefined): void {
    editAddress(({ searchParams }) => {
      if (level?.href === readAddress(new URL(location.href)).level?.toString()) return;
      searchParams.delete('watch');
      if (level) searchParams.set('level', level.href);
      else searchParams.delete('level');
    });
  }

  /** Wolfenstein's elevator. */
  private async goOn(): Promise<void> {
    const { entry, entries } = this.stage.source;
    if (!entry || !entries) return;
    const next = entries[entries.indexOf(entry) + 1];
    if (!next) {
      notify('You found the exit. That was the last level.');
      return;
    }
    await this.openEntry(next, entries);
    if (this.stage.source.entry === next) notify(next.name, { icon: 'levels', seconds: 4 });
  }
}
