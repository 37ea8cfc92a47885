import type { Game } from '../player/index.ts';
import { editAddress } from './address.ts';
import { notify } from './notices.ts';
import { type Settings, saveSettings } from './settings.ts';

/** The settings in force. A change reaches the game, the storage and whatever shows it. */
export class Preferences {
  private readonly listeners: (() => void)[] = [];
  private warned = false;

  constructor(
    private readonly game: Game,
    readonly values: Settings,
  ) {}

  change(changes: Partial<Settings>): void {
    Object.assign(this.values, changes);
    const { level, sound, minimap, hint, ...ofTheGame } = changes;
    Object.assign(this.game, ofTheGame, changes.resolution && { size: null });
    this.remember(changes);
    for (const listener of this.listeners) listener();
  }

  /** Calls the listener now, and after each change. */
  follow(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  private remember(changes: Partial<Settings>): void {
    editAddress(({ searchParams }) => {
      for (const name of Object.keys(changes)) {
        const parameter = name === 'resolution' ? 'size' : name;
        if (searchParams.has(parameter)) searchParams.delete(parameter);
      }
    });
    if (saveSettings(changes) || this.warned || 'hint' in changes) return;
    this.warned = true;
    notify("This browser won't store settings, so they last until you close the page.");
  }
}
