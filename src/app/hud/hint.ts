import type { Game } from '../../player/index.ts';
import { byId } from '../dom.ts';
import type { Preferences } from '../preferences.ts';

/** Someone who has walked into this many cells has found the controls. */
const CELLS_TO_LEARN = 6;

export function showHint(game: Game, preferences: Preferences): void {
  preferences.follow(() => {
    byId('hint').hidden = !preferences.values.hint;
  });
  let cells = 0;
  const learn = (): void => {
    if (preferences.values.hint) preferences.change({ hint: false });
  };
  game.on('enter', () => ++cells >= CELLS_TO_LEARN && learn());
  game.on('pause', learn);
}
