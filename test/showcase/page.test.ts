import { expect, test } from 'vitest';
import { game, holdUntil, until, useBuiltPage } from '../app/visit.ts';

const visit = useBuiltPage();
const SMALL = 'level=showcase&renderer=cpu&size=160x100';

/** Counts the audio contexts that the page makes and the tones that it starts. */
function listen(page) {
  return page.addInitScript(() => {
    const heard = { contexts: 0, tones: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.tones++;
      start.call(this, when);
    };
    window.AudioContext = class extends AudioContext {
      number = ++heard.contexts;
    };
    Object.assign(window, { heard });
  });
}

test('sound waits for a key, and the mute silences it', async () => {
  const page = await visit(SMALL, { prepare: listen });
  await page.getByText('Treasure 0 / 12').waitFor();
  expect(await page.evaluate('heard')).toEqual({ contexts: 0, tones: 0 });
  await holdUntil(page, 'KeyW', 'pose.y < 38');
  expect(await page.evaluate('heard.tones')).toBeGreaterThan(0);

  await page.keyboard.press('KeyN');
  const tones = await page.evaluate('heard.tones');
  await holdUntil(page, 'KeyS', 'pose.y > 42');
  expect(await page.evaluate('heard')).toEqual({ contexts: 1, tones });
});

test('lighting the beacon shows the results, and the game can be played again', async () => {
  const page = await visit(`${SMALL}&pose=12.6,26.6,315`, { reducedMotion: 'reduce' });
  await page.getByText('Light the beacon').waitFor();
  expect(await game(page, 'world.level.lights.some((light) => light.flicker)')).toBe(false);
  await holdUntil(page, 'KeyW', 'paused');

  const results = page.getByRole('dialog', { name: 'The beacon is lit' });
  expect(await results.locator('dl').textContent()).toMatch(/^Time\d+:\d\dTreasure0 \/ 12SecretMissed$/);
  await page.keyboard.press('Enter');
  await until(page, 'pose.y > 44');
  await page.getByText('Light the beacon').waitFor();
  expect(await results.count()).toBe(0);
  expect(await game(page, 'paused')).toBe(false);
});
