import { element } from '../../dom.ts';
import type { Cell as Point } from '../edit/area.ts';
import type { Lab } from '../lab.ts';
import { iconButton } from '../panels/icons.ts';
import { drawCamera, drawCone, drawFan } from './camera-figure.ts';
import { drawColumn, focusOf } from './column-figure.ts';
import { drawCursor, drawStart } from './edit-figure.ts';
import { listenToGestures } from './gestures.ts';
import { drawGround, drawRulers, drawThings, type Emphasis, type Ground } from './ground.ts';
import { handleMapKey } from './keys.ts';
import { drawMistakes } from './mistake-figure.ts';
import { along, INK, Pen } from './pen.ts';
import { pointerTarget } from './pointer.ts';

/** The share of the way to a newly framed view that each frame goes. */
const GLIDE = 0.3;
/** Pixels a cell below which a whole level is too small to paint in. */
const PAINTABLE = 9;

/** The top-down view. */
export class MapView {
  readonly element: HTMLElement;
  readonly #lab: Lab;
  readonly #canvas = element('canvas', {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Top-down view. Plus and minus zoom. In Edit, arrows move the cursor and Space paints.',
  });
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  #drawn = false;
  #lastPos: Point = { x: 0, y: 0 };

  constructor(lab: Lab) {
    this.#lab = lab;
    const control = (icon: string, label: string, act: () => void, framing = false): HTMLElement =>
      iconButton(icon, label, () => {
        lab.framing = framing;
        act();
        lab.changed();
      });
    const controls = element(
      'div',
      { className: 'lab-zoom' },
      control('plus', 'Zoom in', () => lab.viewport.zoom(1.5)),
      control('minus', 'Zoom out', () => lab.viewport.zoom(1 / 1.5)),
      control('locate', 'Back to the player', () => {}, true),
      control('whole', 'Show the whole level', () => this.#frameLevel()),
    );
    this.element = element('div', { className: 'lab-map' }, this.#canvas, controls);
    listenToGestures(this.#canvas, lab.viewport, pointerTarget(lab, this.#canvas));
    this.#canvas.addEventListener('keydown', (event) => handleMapKey(lab, event));
  }

  /** True if the view is still on its way somewhere, and wants drawing again. */
  draw(): boolean {
    const { viewport, game, naming } = this.#lab;
    const canvas = this.#canvas;
    const context = canvas.getContext('2d');
    if (!context || canvas.clientWidth * canvas.clientHeight === 0) return false;
    viewport.width = canvas.clientWidth;
    viewport.height = canvas.clientHeight;
    this.#follow();
    const gliding = viewport.glide(this.#drawn && !this.#stillness.matches ? GLIDE : 1);
    this.#drawn = true;

    const [width, height] = [viewport.width, viewport.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(width / viewport.width, 0, 0, height / viewport.height, 0, 0);
    context.fillStyle = INK.paper;
    context.fillRect(0, 0, viewport.width, viewport.height);
    const pen = new Pen(context, viewport, getComputedStyle(canvas).fontFamily);
    const ground = this.#ground();
    drawGround(pen, ground);
    drawThings(pen, ground);
    this.#drawFigure(pen);
    drawRulers(pen, game.world.level, { x: naming.of('x'), y: naming.of('y') });
    pen.finish();
    return gliding;
  }

  /** The editor shows the level as designed, and the other tabs as it is in play. */
  #ground(): Ground {
    const { editing, session, game } = this.#lab;
    const { layer } = session.brush;
    const emphasis: Emphasis = layer === 'ceiling' || layer === 'height' ? layer : 'floor';
    return {
      level: editing ? session.design.level : game.world.level,
      world: game.world,
      emphasis: editing ? emphasis : 'diagram',
      flat: game.look === 'flat',
    };
  }

  #drawFigure(pen: Pen): void {
    const { sight, study, mistaken, mistakes, naming, editing, session, cursor, stroke, tab, tool } = this.#lab;
    if (study) drawColumn(pen, sight, study, naming);
    else if (mistaken) drawMistakes(pen, sight, mistakes, mistaken);
    else if (editing) {
      drawCone(pen, sight.pos, sight.hits, 0.09);
      drawStart(pen, session.design.level);
      drawCamera(pen, sight, false);
      if (cursor && tab === 'edit' && tool !== 'move') drawCursor(pen, cursor, stroke);
    } else {
      drawFan(pen, sight.pos, sight.hits);
      drawCamera(pen, sight, true);
    }
  }

  #follow(): void {
    const { viewport, sight, study, framing, editing, tab, held } = this.#lab;
    const { pos, camera } = sight;
    const walked = pos.x !== this.#lastPos.x || pos.y !== this.#lastPos.y;
    this.#lastPos = pos;
    if (!framing) {
      if (walked && !held) viewport.keepInView(pos, 0.12);
    } else if (study) viewport.frame(focusOf(sight, study), 110, Math.min(56, viewport.height / 6));
    else if (editing) this.#frameForEditing();
    else {
      const reach = tab === 'camera' ? 2.6 : 5.5;
      this.#frameAround(along(pos, camera.dirX, camera.dirY, reach * 0.62), reach);
    }
  }

  #frameForEditing(): void {
    const { viewport, sight, game } = this.#lab;
    const { width, height } = game.world.level;
    if (Math.min(viewport.width / width, viewport.height / height) >= PAINTABLE * 1.2) this.#frameLevel();
    else this.#frameAround(sight.pos, Math.min(viewport.width, viewport.height) / 44);
  }

  #frameAround(middle: Point, reach: number): void {
    this.#lab.viewport.frame([along(middle, -reach, -reach), along(middle, reach, reach)], 110, 0);
  }

  #frameLevel(): void {
    const { width, height } = this.#lab.game.world.level;
    this.#lab.viewport.frame(
      [
        { x: 0, y: 0 },
        { x: width, y: height },
      ],
      64,
      20,
    );
  }
}
