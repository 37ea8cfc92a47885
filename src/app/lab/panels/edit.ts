import { LIMITS } from '../../../index.ts';
import { button, element } from '../../dom.ts';
import type { Layer } from '../edit/brush.ts';
import { resize } from '../edit/resize.ts';
import type { Tool } from '../edit/stroke.ts';
import type { Lab } from '../lab.ts';
import { brushSettings } from './brushes.ts';
import { box, type Form, field, type Panel, section } from './form.ts';
import { iconButton } from './icons.ts';
import { palette } from './palette.ts';

/** In the order of their number keys. */
export const TOOLS: Record<Tool, string> = {
  pencil: 'Pencil',
  rectangle: 'Rectangle',
  room: 'Outline',
  fill: 'Fill',
  pick: 'Pick',
  move: 'Move',
};
const LAYERS: Record<Layer, string> = {
  wall: 'Wall',
  erase: 'Erase',
  floor: 'Floor',
  ceiling: 'Ceiling',
  height: 'Height',
  door: 'Door',
  panel: 'Thin wall',
  sprite: 'Sprite',
  light: 'Light',
  start: 'Start',
};
const TEXTURED: Layer[] = ['wall', 'floor', 'ceiling', 'door', 'panel', 'sprite'];
const ANCHORS = { '0': 'North-west', '0.5': 'Middle', '1': 'South-east' };

export function editPanel(lab: Lab, form: Form): Panel {
  const layer = (): Layer => lab.session.brush.layer;
  const tools = Object.entries(TOOLS).map(([tool, label], index) => {
    const control = iconButton(
      tool,
      label,
      form.action(() => lab.takeTool(tool as Tool)),
      String(index + 1),
    );
    control.append(element('span', {}, label));
    return form.pressed(() => lab.tool === tool, control);
  });
  const history = [
    form.enabled(
      () => lab.session.design.canUndo,
      iconButton('undo', 'Undo', () => lab.travel('undo'), 'Ctrl+Z'),
    ),
    form.enabled(
      () => lab.session.design.canRedo,
      iconButton('redo', 'Redo', () => lab.travel('redo'), 'Ctrl+Y'),
    ),
  ];
  const layers = Object.entries(LAYERS).map(([name, label]) => {
    const take = form.action(() => {
      lab.session.brush.layer = name as Layer;
      if (lab.tool === 'move') lab.takeTool('pencil');
    });
    return form.pressed(() => layer() === name, button('lab-chip', take, label));
  });
  const settings = Object.entries(brushSettings(form, () => lab.session.brush)).map(([name, controls]) =>
    form.when(() => layer() === name, box('lab-stack', ...controls)),
  );
  return {
    bar: [box('lab-group', ...tools), box('lab-group lab-end', ...history)],
    body: [
      Object.assign(box('lab-wide lab-chips', ...layers), { role: 'group', ariaLabel: 'What to paint' }),
      form.when(() => TEXTURED.includes(layer()), palette(lab, form)),
      box('lab-settings', ...settings),
      levelSection(lab, form),
    ],
  };
}

function levelSection(lab: Lab, form: Form): HTMLElement {
  const wanted = { width: 0, height: 0, anchor: '0' as keyof typeof ANCHORS, walled: true };
  let sizedFor: object | undefined;
  form.watch(wanted, () => {
    const { width, height, cells } = lab.session.design.level;
    if (sizedFor !== cells) Object.assign(wanted, { width, height });
    sizedFor = cells;
  });
  const sides = { min: 1, max: LIMITS.mapSide, step: 1 };
  const apply = (): void => {
    const anchor = { x: Number(wanted.anchor), y: Number(wanted.anchor) };
    if (lab.session.step((design) => resize(design, { ...wanted, anchor }))) lab.framing = true;
  };
  const part = section(
    'Size of the map',
    box(
      'lab-row',
      form.number(
        'Map width',
        sides,
        field(() => wanted, 'width'),
      ),
      form.number(
        'Map height',
        sides,
        field(() => wanted, 'height'),
      ),
      form.select(
        'Keep in place',
        ANCHORS,
        field(() => wanted, 'anchor'),
      ),
      form.check(
        'Wall the edge',
        field(() => wanted, 'walled'),
      ),
      form.button('Resize', apply),
    ),
  );
  part.classList.add('lab-wide');
  return part;
}
