import { MountedGame } from './game.ts';
import { isLevel, loadLevel } from './load.ts';
import type { Game, MountOptions } from './types.ts';

/** Starts a game in an element of the page. Resolves once the first frame is drawn; if it rejects, it leaves nothing. */
export async function mount(container: HTMLElement, options: MountOptions): Promise<Game> {
  // A canvas doesn't show its children.
  if (!(container instanceof HTMLElement) || container instanceof HTMLCanvasElement)
    throw new TypeError(`mount needs an element to draw in, such as a div, not ${container}`);
  const source = options?.level;
  const { level, warning } = isLevel(source) ? { level: source, warning: undefined } : await loadLevel(source);
  return new MountedGame(container, options, level, warning);
}
