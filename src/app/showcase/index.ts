import type { Game } from '../../player/index.ts';
import { endScreen, Hud } from './hud.ts';
import { animate } from './motion.ts';
import { Quest } from './quest.ts';
import { Sound } from './sound.ts';

export { loadShowcase } from './level.ts';

interface Page {
  muted(): boolean;
  restart(): void;
}

/** Runs the showcase's rules, display and sound on the world in play. Returns a function that ends them. */
export function playShowcase(game: Game, overlay: HTMLElement, page: Page): () => void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const stopMotion = animate(game.world, () => reducedMotion.matches);
  const sound = new Sound(() => page.muted());
  const hud = new Hud();
  let ending: HTMLElement | undefined;

  const resume = (): void => {
    game.paused = false;
    game.focus();
  };
  const showEnd = (): void => {
    const restart = (): void => {
      resume();
      page.restart();
    };
    game.paused = true;
    ending = endScreen(quest, { restart, explore: resume });
    overlay.append(ending);
    ending.querySelector('button')?.focus();
  };
  const stopWatching = game.on('pause', ({ paused }) => {
    if (!paused) ending?.remove();
  });
  const quest = new Quest(game.world, (cue) => {
    sound.play(cue);
    hud.show(quest, cue);
    if (cue === 'end') showEnd();
  });

  hud.show(quest);
  overlay.append(hud.element);
  return (): void => {
    quest.dispose();
    sound.dispose();
    stopMotion();
    stopWatching();
    hud.element.remove();
    ending?.remove();
  };
}
