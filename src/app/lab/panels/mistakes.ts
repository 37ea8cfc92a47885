import { element } from '../../dom.ts';
import { counted } from '../../text.ts';
import type { Lab } from '../lab.ts';
import { clearestMiss, missedWalls } from '../map/mistake-figure.ts';
import { along } from '../map/pen.ts';
import { box, type Form, field, type Panel, prose, section } from './form.ts';
import { plainLevelOffer } from './plain-level.ts';

const STEP_SIZES = { min: 0.01, max: 1.5, step: 0.01 };
/** Walls named in the count. The map marks them all. */
const MAX_NAMED = 4;

export function mistakesPanel(lab: Lab, form: Form): Panel {
  const { mistakes } = lab;
  const toggle = (label: string, name: 'fixedSteps' | 'fisheye' | 'equalAngles'): HTMLElement =>
    form.check(
      label,
      field(() => mistakes, name),
    );
  const stepSize = {
    get: (): number => mistakes.stepSize,
    set: (cells: number): object => Object.assign(mistakes, { stepSize: cells, fixedSteps: true }),
  };
  return {
    bar: [
      box(
        'lab-switches',
        toggle('Fixed steps', 'fixedSteps'),
        toggle('Fisheye', 'fisheye'),
        toggle('Equal angles', 'equalAngles'),
      ),
    ],
    body: [
      plainLevelOffer(
        lab,
        form,
        'The mistakes draw one wall to a ray, so they leave out this level’s heights and thin walls.',
      ),
      section(
        'Fixed steps miss corners',
        form.slider(
          'Step',
          () => STEP_SIZES,
          stepSize,
          (cells) => cells.toFixed(2),
        ),
        form.when(
          () => mistakes.fixedSteps,
          box(
            'lab-finding',
            form.text(element('p', { role: 'status' }), () => findingOf(lab)),
            form.when(
              () => Boolean(lab.mistaken?.misses.length),
              form.button('Zoom in on one', () => showMiss(lab)),
            ),
          ),
        ),
        prose(
          'A ray that moves a fixed distance and then looks can hop over a corner, and it ends inside the wall. Smaller steps only make that rarer. The cure is the DDA, which visits every cell on the way.',
        ),
      ),
      box(
        'lab-stack',
        section(
          'Straight-line distance makes a fisheye',
          prose(
            'Rays at the sides travel further to a flat wall, so it is drawn shorter there, and bulges. The cure is `perpWallDist`, measured from the camera plane.',
          ),
        ),
        section(
          'Equal angles bend straight edges',
          prose(
            'Columns are evenly spaced on a flat screen, but rays at equal angles are not, which shows most in a wide view. The cure is to space them along `plane`.',
          ),
        ),
      ),
    ],
  };
}

function findingOf({ mistaken, naming }: Lab): string {
  const misses = mistaken?.misses ?? [];
  const walls = missedWalls(misses);
  if (walls.length === 0) return 'No ray misses a wall from here. Face a corner, or take longer steps.';
  const named = walls.slice(0, MAX_NAMED).map((wall) => naming.pair(wall));
  const rays = counted(new Set(misses.map(({ column }) => column)).size, 'ray');
  return `${counted(walls.length, 'wall')} that the DDA finds, missed by ${rays}: ${named.join(' ')}${walls.length > MAX_NAMED ? ' …' : ''}`;
}

function showMiss(lab: Lab): void {
  const miss = clearestMiss(lab.mistaken?.misses ?? []);
  if (!miss) return;
  lab.framing = false;
  lab.viewport.frame([along(miss, -1.5, -1.5), along(miss, 2.5, 2.5)], 120, 0);
}
