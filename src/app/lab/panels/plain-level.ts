import type { Tile } from '../../../index.ts';
import { loadBuiltin } from '../../open/source.ts';
import type { Lab } from '../lab.ts';
import { box, type Form, prose } from './form.ts';

/** Among the pillars, where rays pass close to corners. */
const VIEWPOINT = { x: 13.3, y: 11.6, heading: 25 };

function isPlain({ floorHeight = 0, ceilingHeight = 1, ceiling, panel }: Tile): boolean {
  return floorHeight === 0 && ceilingHeight === 1 && ceiling !== 'sky' && !panel;
}

/** Shown on a level that has more than the tutorial's one wall to a ray, with `why` that matters here. */
export function plainLevelOffer(lab: Lab, form: Form, why: string): HTMLElement {
  const open = async (): Promise<void> => {
    lab.page.play((await loadBuiltin('tutorial')).level, VIEWPOINT);
    lab.session.showAddress();
  };
  const offer = box('lab-wide lab-aside', prose(why), form.button('Open the tutorial’s map', open));
  return form.when(() => !lab.game.world.level.tiles.every(isPlain), offer);
}
