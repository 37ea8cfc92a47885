import { type Bitmap, render } from '../../index.ts';
import { shadeHits } from '../../render/inspect.ts';
import { element } from '../dom.ts';
import type { Lab } from './lab.ts';
import { INK } from './map/pen.ts';
import type { Mistaken } from './rays/mistakes.ts';
import type { Study } from './rays/sight.ts';
import { imageOf } from './swatches.ts';

/** What the lab lays over the first-person view: the picture with its mistakes, or the chosen column. */
export class Overlay {
  readonly element: HTMLElement;
  readonly #lab: Lab;
  readonly #picture = element('canvas', { className: 'lab-picture' });
  /** A pixel for each column, marked where its ray missed a wall. */
  readonly #misses = element('canvas', { className: 'lab-misses', height: 1 });
  readonly #badge = element('span', { className: 'lab-badge' });
  /** The column's own pixels, widened. */
  readonly #slice = element('canvas', { width: 1 });
  readonly #stripe = element('div', { className: 'lab-stripe' }, element('span'));
  readonly #marker = element('div', { className: 'lab-marker' }, this.#slice, this.#stripe);
  readonly #frame = element('div', {}, this.#picture, this.#misses, this.#badge, this.#marker);
  #bitmap: Bitmap | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.element = element('div', { className: 'lab-overlay' }, this.#frame);
    const choose = (event: PointerEvent): void => {
      if (event.buttons === 0) return;
      const { left, width } = this.#frame.getBoundingClientRect();
      lab.column = Math.floor(((event.clientX - left) / width) * lab.sight.view.width);
      lab.changed();
    };
    this.#frame.addEventListener('pointermove', choose);
    this.#frame.addEventListener('pointerdown', (event) => {
      this.#frame.setPointerCapture(event.pointerId);
      choose(event);
    });
  }

  draw(): void {
    const { study, mistaken, sight } = this.#lab;
    this.element.hidden = !study && !mistaken;
    this.element.style.setProperty('--shape', String(sight.view.width / sight.view.height));
    this.#frame.classList.toggle('choosing', Boolean(study));
    this.#marker.hidden = !study;
    for (const part of [this.#picture, this.#misses, this.#badge]) part.hidden = !mistaken;
    if (study) this.#drawColumn(study);
    if (mistaken) this.#drawMistaken(mistaken);
  }

  #drawColumn({ column, row }: Study): void {
    const { game, sight } = this.#lab;
    const { width, height } = sight.view;
    const percent = (share: number): string => `${share * 100}%`;
    this.#bitmap = render(game.world, sight.view, this.#bitmap);
    this.#slice.height = height;
    this.#slice.getContext('2d')?.putImageData(imageOf(this.#bitmap), -column, 0, column, 0, 1, height);
    this.#marker.style.left = percent((column + 0.5) / width);
    this.#marker.classList.toggle('on-right', column > width / 2);
    this.#stripe.hidden = row.drawStart === null || row.drawEnd === null;
    this.#stripe.style.top = percent((row.drawStart ?? 0) / height);
    this.#stripe.style.bottom = percent(1 - ((row.drawEnd ?? 0) + 1) / height);
    this.#stripe.children[0].textContent = `lineHeight ${row.lineHeight}`;
  }

  #drawMistaken({ hits, misses }: Mistaken): void {
    const { game, sight, mistakes } = this.#lab;
    this.#bitmap = shadeHits(game.world, sight.view, hits, this.#bitmap);
    const { width, height } = this.#bitmap;
    Object.assign(this.#picture, { width, height }).getContext('2d')?.putImageData(imageOf(this.#bitmap), 0, 0);
    const marks = Object.assign(this.#misses, { width }).getContext('2d');
    if (marks) marks.fillStyle = INK.wrong;
    for (const { column } of misses) marks?.fillRect(column, 0, 1, 1);
    const names = [
      mistakes.fixedSteps && 'fixed steps',
      mistakes.fisheye && 'fisheye',
      mistakes.equalAngles && 'equal angles',
    ];
    this.#badge.textContent = `Drawn wrong: ${names.filter(Boolean).join(', ')}`;
  }
}
