import { DEFAULT_FOV, LIMITS, type Look, type Pose } from '../../../index.ts';
import { element } from '../../dom.ts';
import type { Cell as Point } from '../edit/area.ts';
import type { Lab } from '../lab.ts';
import { decimal } from '../rays/sight.ts';
import { type Bound, box, type Form, field, type Panel, prose, section } from './form.ts';
import { plainLevelOffer } from './plain-level.ts';

const SIZES = {
  window: 'Fit the window',
  '512x384': '512 × 384 (tutorial)',
  '640x480': '640 × 480',
  '320x200': '320 × 200',
  '48x36': '48 × 36 (every ray)',
};
const LOOKS: Record<Look, string> = { flat: 'Flat', textured: 'Textured', pico8: 'PICO-8' };

export function cameraPanel(lab: Lab, form: Form): Panel {
  const { game } = lab;
  const fovRange = { min: LIMITS.minFov, max: LIMITS.maxFov, step: 1 };
  const fov: Bound<number> = {
    get: () => game.fov,
    // The slider moves by whole degrees, and would otherwise never come back to the tutorial's.
    set: (degrees) => lab.tryOut('fov', Math.round(DEFAULT_FOV) === degrees ? DEFAULT_FOV : degrees),
  };
  return {
    bar: [
      form.slider(
        'Field of view',
        () => fovRange,
        fov,
        (degrees) => `${degrees.toFixed(1)}°`,
      ),
    ],
    body: [
      plainLevelOffer(lab, form, 'Rays here pass over ledges and through windows. A flat level is easier to learn on.'),
      section(
        'Three vectors make the camera',
        vectors(lab, form),
        prose(
          'Each screen column casts one ray, `rayDir = dir + plane · cameraX`, with `cameraX` from −1 at the left edge to 1 at the right.',
        ),
      ),
      section(
        'Try it',
        prose(
          'Drag the dot to move and the ring to turn, or walk with W A S D. Widen the field of view: `dir` stays, and `plane` grows.',
        ),
        poseFields(lab, form),
        box(
          'lab-row',
          sizeField(lab, form),
          form.select('Look', LOOKS, { get: () => game.look, set: (look) => lab.tryOut('look', look) }),
        ),
        axesSwitch(lab, form),
      ),
    ],
  };
}

function vectors(lab: Lab, form: Form): HTMLElement {
  const row = (name: string, vector: () => Point, meaning: () => string): HTMLElement =>
    element(
      'tr',
      {},
      element('th', { scope: 'row', className: `ink-${name}` }, name),
      form.text(element('td'), () => lab.naming.pair(vector(), 2)),
      form.text(element('td', { className: 'lab-note' }), meaning),
    );
  const dir = (): Point => ({ x: lab.sight.camera.dirX, y: lab.sight.camera.dirY });
  const plane = (): Point => ({ x: lab.sight.camera.planeX, y: lab.sight.camera.planeY });
  return element(
    'table',
    { className: 'lab-vectors' },
    row(
      'pos',
      () => lab.sight.pos,
      () => 'where you stand',
    ),
    row('dir', dir, () => 'ahead, length 1'),
    row('plane', plane, () => `right, length ${decimal(Math.hypot(plane().x, plane().y), 2)}`),
  );
}

function poseFields({ game, naming }: Lab, form: Form): HTMLElement {
  const part = (name: () => keyof Pose): Bound<number> => ({
    get: () => game.pose[name()],
    set: (value) => Object.assign(game, { pose: { ...game.pose, [name()]: value } }),
  });
  const place = { min: 0, max: LIMITS.mapSide, step: 0.1 };
  return box(
    'lab-row',
    form.number(
      'posX',
      place,
      part(() => naming.axes[0]),
    ),
    form.number(
      'posY',
      place,
      part(() => naming.axes[1]),
    ),
    form.number(
      'Heading',
      { min: -360, max: 720, step: 1 },
      part(() => 'heading'),
    ),
  );
}

export function sizeField(lab: Lab, form: Form): HTMLElement {
  const { game } = lab;
  const sizeNow = (): string => (game.size ? `${game.size.width}x${game.size.height}` : 'window');
  const options: Record<string, string> = { [sizeNow()]: sizeNow().replace('x', ' × '), ...SIZES };
  return form.select('Screen', options, {
    get: sizeNow,
    set(size): void {
      const [width, height] = size.split('x').map(Number);
      lab.tryOut('size', height ? { width, height } : null);
    },
  });
}

export function axesSwitch(lab: Lab, form: Form): HTMLElement {
  return form.check(
    'Tutorial’s axes: worldMap[x][y]',
    field(() => lab.naming, 'tutorial'),
  );
}
