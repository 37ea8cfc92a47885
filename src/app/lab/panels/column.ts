import { type ColumnTrace, trace, traceToCsv } from '../../../index.ts';
import { element } from '../../dom.ts';
import type { Lab } from '../lab.ts';
import type { Probe } from '../rays/probe.ts';
import { crossingOf, decimal, type Naming, type Study } from '../rays/sight.ts';
import { axesSwitch, sizeField } from './camera.ts';
import { download } from './download.ts';
import { box, type Form, field, type Panel, prose, section } from './form.ts';
import { iconButton } from './icons.ts';
import { hitTable, walkTable } from './values.ts';

export function columnPanel(lab: Lab, form: Form, probe: Probe): Panel {
  const studied = (): Study => lab.study as Study;
  const columns = (): { min: number; max: number; step: number } => ({
    min: 0,
    max: lab.sight.view.width - 1,
    step: 1,
  });
  const stepper = (icon: string, label: string, stages: number, keys?: string): HTMLElement =>
    form.enabled(
      () => (stages < 0 ? studied().stage > 0 : !studied().measuring),
      iconButton(
        icon,
        label,
        form.action(() => lab.stepBy(stages)),
        keys,
      ),
    );
  const forward = stepper('next', 'Step forward', 1, ']');
  forward.classList.add('primary');
  const story = element('p', { className: 'lab-story', ariaLive: 'polite' });
  return {
    bar: [
      box(
        'lab-group',
        stepper('first', 'First step', -Infinity),
        stepper('back', 'Step back', -1, '['),
        forward,
        stepper('last', 'Last step', Infinity),
      ),
      form.slider(
        'Column',
        columns,
        field(() => lab, 'column'),
        String,
      ),
    ],
    body: [
      box(
        'lab-wide lab-caption',
        form.text(element('strong'), () => titleOf(studied())),
        form.text(story, () => storyOf(studied(), lab.naming)),
      ),
      walkTable(lab, form),
      hitTable(lab, form, probe),
      exportSection(lab, form),
    ],
  };
}

function titleOf({ stage, steps, measuring }: Study): string {
  if (measuring) return 'Distance';
  return stage === 0 ? 'Set-up' : `Step ${stage} of ${steps.length - 1}`;
}

function storyOf(study: Study, naming: Naming): string {
  const { stage, steps, hit, row, ray } = study;
  if (study.measuring) {
    if (!hit.hit) return 'The ray has met no wall, so this column shows what is behind everything.';
    const straight = decimal(hit.distance * Math.hypot(ray.x, ray.y), 2);
    return `The wall is ${decimal(row.perpWallDist, 2)} from the camera plane, which makes its stripe ${row.lineHeight} pixels tall. The straight line, ${straight}, would bend it.`;
  }
  if (stage === 0) {
    return 'sideDist reaches the first grid line on each axis, and deltaDist goes from one line to the next. Both count in lengths of rayDir.';
  }
  const { axis, distance } = crossingOf(study, stage);
  const { sideDistX, sideDistY } = steps[stage - 1];
  const { mapX, mapY } = steps[stage];
  const verdict = sideDistX === sideDistY ? 'won the tie' : 'was the smaller';
  const cell = naming.pair({ x: mapX, y: mapY });
  const then = hit.hit && mapX === hit.mapX && mapY === hit.mapY ? 'That cell stops the ray.' : 'The ray goes on.';
  return `${naming.name('sideDist', axis)} ${verdict}, at ${decimal(distance, 2)}: step along ${naming.of(axis)} into ${cell}, and add ${naming.name('deltaDist', axis)}. ${then}`;
}

function exportSection(lab: Lab, form: Form): HTMLElement {
  const { game, naming } = lab;
  const columns = (): ColumnTrace[] =>
    trace(game.world, lab.sight.view, { axes: naming.tutorial ? 'tutorial' : 'map' });
  const save = (ending: string, contents: string | Uint8Array, type: string): void =>
    download(game.world.level.name, ending, contents, type);
  const savePicture = async (): Promise<void> => {
    const frame = game.capture();
    const { encodePng } = await import('../../../formats/index.ts');
    save('-frame.png', await encodePng(frame), 'image/png');
  };
  const part = section(
    'Compare with your own program',
    prose('Every column’s values, as `twincast trace` prints them, and the frame itself.'),
    box(
      'lab-row',
      sizeField(lab, form),
      form.button('Columns as CSV', () => save('-trace.csv', traceToCsv(columns()), 'text/csv')),
      form.button('Columns as JSON', () => save('-trace.json', jsonOf(columns()), 'application/json')),
      form.button('Frame as PNG', savePicture),
    ),
    axesSwitch(lab, form),
  );
  part.classList.add('lab-wide');
  return part;
}

/** A column to a line, as the command prints it. */
function jsonOf(columns: ColumnTrace[]): string {
  return `[\n${columns.map((column) => JSON.stringify(column)).join(',\n')}\n]\n`;
}
