import type { Diagnostic } from '../../index.ts';
import type { Game } from '../../player/index.ts';
import { badParameter } from '../address.ts';
import type { Menu } from '../menu/menu.ts';
import { notify, notifyError } from '../notices.ts';
import { messageOf } from '../text.ts';
import { downloadEntries } from './download.ts';
import type { Library } from './library.ts';
import { loadEntry } from './source.ts';
import { type Stage, tryPose } from './stage.ts';

interface Parts {
  game: Game;
  stage: Stage;
  library: Library;
  menu: Menu;
}

/** Follows the server-sent events of `twincast play`: `change` when the level is saved, `fault` when it is saved wrong. */
export function watchLevel(level: URL, events: URL, { game, stage, library, menu }: Parts): void {
  let latest = 0;
  let dismiss: (() => void) | undefined;
  const complain = (message: string): void => {
    dismiss?.();
    dismiss = notify(message, { error: true });
  };

  async function reload(): Promise<void> {
    const ticket = ++latest;
    const entries = await downloadEntries(level);
    const playing = stage.source.entry?.name;
    const { source, report } = await loadEntry(entries.find(({ name }) => name === playing) ?? entries[0], entries);
    if (ticket !== latest) return;
    dismiss?.();
    if (source) {
      // Not if another level stood in while this one was broken.
      const pose = stage.source.builtin ? undefined : game.pose;
      await stage.play(source);
      if (pose) tryPose(game, pose);
      library.adopt(entries, level);
      if (menu.pane === 'faults') menu.close();
    }
    library.tell(report);
  }

  const refresh = (): void =>
    void reload().catch((error) => complain(`Couldn't reload the level. ${messageOf(error)}`));
  const stream = new EventSource(events);
  let state: 'new' | 'open' | 'lost' = 'new';
  stream.addEventListener('change', refresh);
  stream.addEventListener('fault', ({ data }) => {
    latest++;
    const diagnostics: Diagnostic[] = JSON.parse(data);
    library.tell({ file: diagnostics[0]?.file ?? level.pathname, diagnostics });
  });
  stream.onopen = () => {
    if (state === 'lost') refresh();
    state = 'open';
  };
  stream.onerror = () => {
    if (state === 'new' && stream.readyState === EventSource.CLOSED)
      notifyError(badParameter('watch', 'It sends no events.'));
    else if (state !== 'lost')
      complain("Lost the connection to twincast play. Saved changes won't show until it is back.");
    state = 'lost';
  };
}
