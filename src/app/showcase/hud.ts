import { button, element } from '../dom.ts';
import type { Cue, Quest } from './quest.ts';
import './showcase.css';

const CAPTIONS: Partial<Record<Cue, string>> = {
  splash: 'The lake is icy. You scramble back out.',
  secret: 'A secret! The shelves grind aside.',
  causeway: 'Stones rise from the water.',
};

function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** The objective, the count of treasure, and a caption that fades. */
export class Hud {
  readonly #objective = element('p', { className: 'quest-objective', role: 'status' });
  readonly #treasure = element('p', { className: 'quest-treasure', role: 'status' });
  #caption = element('p');
  readonly element = element(
    'div',
    { className: 'quest' },
    this.#caption,
    element('div', { className: 'quest-card' }, this.#objective, this.#treasure),
  );

  show(quest: Quest, cue?: Cue): void {
    setText(this.#objective, quest.objective);
    setText(this.#treasure, `Treasure ${quest.found} / ${quest.treasures}`);
    const text = cue && CAPTIONS[cue];
    if (!text) return;
    // A new element starts the fade afresh.
    const caption = element('p', { className: 'quest-caption', role: 'status' }, text);
    this.#caption.replaceWith(caption);
    this.#caption = caption;
  }
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function endScreen(quest: Quest, actions: { restart(): void; explore(): void }): HTMLElement {
  const results = {
    Time: clock(quest.finishedAt ?? 0),
    Treasure: `${quest.found} / ${quest.treasures}`,
    Secret: quest.secretFound ? 'Found' : 'Missed',
  };
  const remark = !quest.secretFound
    ? 'Who dropped coins by the library’s shelves?'
    : quest.found < quest.treasures
      ? 'Gold still glints in the keep’s corners.'
      : 'The keep has nothing left to hide.';
  return element(
    'section',
    { className: 'quest-end', role: 'dialog', ariaLabel: 'The beacon is lit' },
    element('h2', {}, 'The beacon is lit'),
    element(
      'dl',
      {},
      ...Object.entries(results).map(([name, value]) =>
        element('div', {}, element('dt', {}, name), element('dd', {}, value)),
      ),
    ),
    element('p', {}, remark),
    button('button primary', actions.restart, 'Play again'),
    button('button', actions.explore, 'Keep exploring'),
  );
}
