import type { Game } from '../../player/index.ts';
import { byId, element, icon } from '../dom.ts';
import { notify } from '../notices.ts';

/** A key that is named after a colour has that colour, on the map and in the overlay. */
export function keyColor(key: string): string {
  return /^[a-z]+$/i.test(key) && CSS.supports('color', key) ? key : '#ff7d73';
}

function keyName(key: string): string {
  return /\bkey$/i.test(key) ? key : `${key} key`;
}

function badge(key: string): HTMLElement {
  const symbol = icon('key');
  symbol.style.color = keyColor(key);
  return element('li', {}, symbol, key);
}

/** Says why a door stays shut, and shows the keys that the player holds. */
export function showKeys(game: Game): void {
  const list = (): void => byId('keys').replaceChildren(...[...game.world.player.keys].map(badge));
  game.on('level', list);
  game.on('key', ({ key }) => {
    list();
    notify(`You found the ${keyName(key)}.`, { icon: 'key', seconds: 4 });
  });
  game.on('door', ({ state, key }) => {
    if (state === 'locked')
      notify(key ? `Locked. You need the ${keyName(key)}.` : 'Locked.', { icon: 'lock', seconds: 4 });
  });
}
