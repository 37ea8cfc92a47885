import { type Game, mount } from 'twincast/mount';
import level from './level.json' with { type: 'json' };

const game: Game = await mount(document.body, { level, size: { width: 64, height: 48 } });
game.on('enter', ({ y }) => {
  document.title = `Row ${y.toFixed()}`;
});
game.focus();
Object.assign(window, { game });

// @ts-expect-error: this is an error only if the types are real
export const wrong: typeof game.renderer = 'vulkan';
