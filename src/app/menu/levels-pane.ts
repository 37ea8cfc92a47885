import { button, byId, element } from '../dom.ts';
import type { Library } from '../open/library.ts';
import type { Stage } from '../open/stage.ts';
import { BUILTIN_LEVELS } from '../settings.ts';
import { counted } from '../text.ts';
import type { Menu } from './menu.ts';

const BUILTINS = {
  showcase: ['Showcase', 'Stairs, light, a locked door and a secret'],
  tutorial: ['Tutorial', "The 24×24 map of lodev's tutorial"],
};

function card(name: string, detail: string, playing: boolean, open: () => void): HTMLElement {
  const made = button('card', open, element('strong', {}, name), element('small', {}, detail));
  made.ariaCurrent = String(playing);
  return made;
}

function entryCards(library: Library, stage: Stage): HTMLElement[] {
  const cards = library.entries.map((entry) =>
    card(entry.name, entry.file, entry === stage.source.entry, () => library.openEntry(entry)),
  );
  const first = cards.find(({ ariaCurrent }) => ariaCurrent === 'true') ?? cards[0];
  if (!first) return [];
  first.dataset.first = '';
  return [
    element('h3', {}, `${counted(cards.length, 'level')} of yours`),
    element('div', { className: 'cards' }, ...cards),
  ];
}

export function fillLevels(library: Library, stage: Stage, menu: Menu): void {
  menu.beforeShowing(() => {
    if (menu.pane !== 'levels') return;
    const builtins = BUILTIN_LEVELS.map((level) => {
      const [name, detail] = BUILTINS[level];
      return card(name, detail, level === stage.source.builtin, () => library.openBuiltin(level));
    });
    const { report } = library;
    byId('level-list').replaceChildren(
      element('div', { className: 'cards' }, ...builtins),
      ...entryCards(library, stage),
      report ? button('button reset', () => library.showFaults(), `Show the faults of ${report.file}`) : '',
    );
  });
}
