// The chosen column's numbers, under the tutorial's names.
import type { WallHit } from '../../../render/inspect.ts';
import { element } from '../../dom.ts';
import type { Lab } from '../lab.ts';
import type { Probe } from '../rays/probe.ts';
import { type Axis, decimal, type Study } from '../rays/sight.ts';
import type { Form } from './form.ts';

type Cell = () => string;

function table(form: Form, caption: string, heads: HTMLElement[], rows: Record<string, Cell[]>): HTMLElement {
  const body = Object.entries(rows).map(([name, cells]) =>
    element(
      'tr',
      { className: `row-${name}` },
      element('th', { scope: 'row' }, name),
      ...cells.map((cell) => form.text(element('td', { colSpan: heads.length / cells.length }), cell)),
    ),
  );
  const head = element('tr', {}, element('th', { scope: 'col' }, caption), ...heads);
  return element(
    'table',
    { className: 'lab-values', ariaLabel: caption },
    element('thead', {}, head),
    element('tbody', {}, ...body),
  );
}

function heading(text: string): HTMLElement {
  return element('th', { scope: 'col', className: `ink-${text.toLowerCase()}` }, text);
}

/** The DDA's variables at the present step. */
export function walkTable(lab: Lab, form: Form): HTMLElement {
  const studied = (): Study => lab.study as Study;
  const byAxis = (value: (study: Study, axis: Axis) => number, digits: number): Cell[] =>
    [0, 1].map((index) => () => decimal(value(studied(), lab.naming.axes[index]), digits));
  const now = (): Study['steps'][number] => studied().steps[studied().step];
  return table(form, 'The walk', [heading('X'), heading('Y')], {
    cameraX: [() => decimal(studied().row.cameraX, 4)],
    rayDir: byAxis(({ ray }, axis) => ray[axis], 4),
    deltaDist: byAxis(({ deltaDist }, axis) => deltaDist[axis], 4),
    step: byAxis(({ ray }, axis) => (ray[axis] < 0 ? -1 : 1), 0),
    sideDist: byAxis(({ sideDist }, axis) => sideDist[axis], 4),
    map: byAxis((_, axis) => (axis === 'x' ? now().mapX : now().mapY), 0),
    side: [() => (studied().step > 0 ? String(lab.naming.side(now().side)) : '–')],
  });
}

/** Where the ray ends, by each renderer, and the stripe that follows. */
export function hitTable(lab: Lab, form: Form, probe: Probe): HTMLElement {
  const studied = (): Study => lab.study as Study;
  let gpu: WallHit | undefined;
  const verdict = form.watch(element('p', { className: 'lab-verdict' }), (line) => {
    const { hit, column } = studied();
    gpu = probe.hits(lab.game.world, lab.sight.view)?.[column];
    const same = gpu && Object.entries(gpu).every(([name, value]) => hit[name as keyof WallHit] === value);
    line.classList.toggle('differs', same === false);
    if (!gpu) line.textContent = `No hit from the GPU. ${probe.fault}`;
    else
      line.textContent = same
        ? '✓ The GPU’s hit, read back, equals the CPU’s'
        : '✗ The GPU’s hit differs from the CPU’s';
  });
  const both = (value: (hit: WallHit) => string): Cell[] =>
    [() => studied().hit, () => gpu].map((hitOf) => () => {
      const hit = hitOf();
      return hit?.hit ? value(hit) : '–';
    });
  const whole = (name: 'lineHeight' | 'drawStart' | 'drawEnd'): Cell[] => [() => decimal(studied().row[name], 0)];
  const values = table(form, 'The hit', [heading('CPU'), heading('GPU')], {
    map: both(({ mapX, mapY }) => lab.naming.pair({ x: mapX, y: mapY })),
    side: both(({ side }) => String(lab.naming.side(side))),
    perpWallDist: both(({ distance }) => decimal(distance, 3)),
    wallX: both(({ wallX }) => decimal(wallX, 3)),
    lineHeight: whole('lineHeight'),
    drawStart: whole('drawStart'),
    drawEnd: whole('drawEnd'),
  });
  return element('div', {}, values, verdict);
}
