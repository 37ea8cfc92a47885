// The settings of each layer's brush.
import { LIMITS } from '../../../index.ts';
import type { Brush, Layer } from '../edit/brush.ts';
import { type Bound, box, type Child, type Form, field, prose } from './form.ts';

const HEIGHTS = { min: -LIMITS.height, max: LIMITS.height, step: 0.125 };
const SIZES = { min: 0.125, max: LIMITS.height, step: 0.125 };

/** Shows an absent field as `blank`, and makes it absent again. */
function optional<Value>(value: Bound<Value>, blank: Value): Bound<Value> {
  return { get: () => value.get() ?? blank, set: (next) => value.set((next === blank ? undefined : next) as Value) };
}

export function brushSettings(form: Form, brush: () => Brush): Record<Layer, Child[]> {
  const part =
    <Name extends keyof Brush>(name: Name) =>
    (): Brush[Name] =>
      brush()[name];
  const [wall, door, panel, sprite, light] = [part('wall'), part('door'), part('panel'), part('sprite'), part('light')];
  const row = (...children: Child[]): HTMLElement => box('lab-row', ...children);
  const secret: Bound<boolean> = {
    get: () => Boolean(wall().push),
    set: (pushes) => Object.assign(wall(), { push: pushes ? 2 : undefined }),
  };
  const doorAxes = { auto: 'Between walls', x: 'West to east', y: 'North to south' };
  const panelAxes = { x: 'West to east', y: 'North to south', 'nw-se': 'Diagonal ╲', 'ne-sw': 'Diagonal ╱' };
  return {
    wall: [
      row(
        form.number('Wall number', { min: 1, max: 9999, step: 1 }, whole(field(wall, 'kind', 1))),
        form.check('Secret pushwall', secret),
      ),
      prose('The number picks the colour in the flat look, and goes into a C array.'),
    ],
    floor: [prose('A fill spreads over the floor that looks the same, as far as walls and doors.')],
    ceiling: [prose('The first swatch opens the cell to the sky.')],
    height: [
      row(
        form.number('Floor height', HEIGHTS, field(brush, 'floorHeight')),
        form.number('Ceiling height', HEIGHTS, field(brush, 'ceilingHeight')),
      ),
      prose('In cells. A plain room has its floor at 0 and its ceiling at 1. Steps of 0.25 can be walked up.'),
    ],
    door: [
      row(
        form.select(
          'Opens',
          { slide: 'Sideways', split: 'In the middle', rise: 'Upwards' },
          field(door, 'motion', 'slide'),
        ),
        form.select('Lies', doorAxes, optional<keyof typeof doorAxes>(field(door, 'axis'), 'auto')),
      ),
      row(form.input('Locked with key', 'text', optional(field(door, 'key'), ''), 'not locked')),
    ],
    panel: [
      row(form.select('Lies', panelAxes, field(panel, 'axis'))),
      prose('A thin wall is see-through where its texture is.'),
    ],
    sprite: [
      row(
        form.number('Width', SIZES, field(sprite, 'width', 1)),
        form.number('Height', SIZES, field(sprite, 'height', 1)),
        form.check('Solid', field(sprite, 'solid', false)),
      ),
      row(form.input('Is the key named', 'text', optional(field(sprite, 'key'), ''), 'not a key')),
    ],
    light: [
      row(
        form.input('Colour', 'color', field(light, 'color', '#ffffff')),
        form.number('Radius', { min: 1, max: LIMITS.lightRadius, step: 1 }, field(light, 'radius', 5)),
        form.number('Intensity', { min: 0, max: 4, step: 0.25 }, field(light, 'intensity', 1)),
        form.number('Flicker', { min: 0, max: 1, step: 0.1 }, field(light, 'flicker', 0)),
      ),
      prose('Unless the level sets its own ambient light, its first light dims the rest.'),
    ],
    start: [
      row(form.number('Heading', { min: 0, max: 360, step: 45 }, field(brush, 'heading'))),
      prose('Choose an open cell. The heading is in degrees, clockwise from north.'),
    ],
    erase: [
      prose(
        'Clears walls, doors, sprites and lights. With any other brush, the right button or Delete clears just that layer.',
      ),
    ],
  };
}

function whole(value: Bound<number>): Bound<number> {
  return { get: value.get, set: (next) => value.set(Math.round(next)) };
}
