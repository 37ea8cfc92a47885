import type { Cell as Point } from '../edit/area.ts';
import { along } from './pen.ts';
import type { Viewport } from './viewport.ts';

/** Something being dragged. Points are on the map. */
export interface Drag {
  move(point: Point): void;
  finish?(): void;
  cancel?(): void;
}

export interface GestureTarget {
  /** What a press takes hold of. With nothing, the drag pans. */
  grab(point: Point, event: PointerEvent): Drag | undefined;
  /** A press and release in one place, on nothing that could be held. */
  tap(point: Point): void;
  hover(point: Point): void;
  /** The user has panned or zoomed. */
  moved(): void;
}

/** Pixels that a tap may wander. */
const TAP_SLOP = 6;
const MIDDLE_BUTTON = 1;

/** One pointer drags or pans. A second one undoes what the first began, and the two pan and pinch. */
export function listenToGestures(canvas: HTMLCanvasElement, viewport: Viewport, target: GestureTarget): void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  let wandered = 0;

  const placeOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const middle = (): Point =>
    [...pointers.values()].reduce((sum, { x, y }) => along(sum, x, y, 1 / pointers.size), { x: 0, y: 0 });
  const spread = (): number => {
    const [a, b] = pointers.values();
    return b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1;
  };

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    drag?.cancel?.();
    const alone = pointers.size === 1 && event.button !== MIDDLE_BUTTON;
    drag = alone ? target.grab(viewport.toMap(placeOf(event)), event) : undefined;
    wandered = alone ? 0 : Infinity;
  });

  canvas.addEventListener('pointermove', (event) => {
    const place = placeOf(event);
    if (drag) return drag.move(viewport.toMap(place));
    if (!pointers.has(event.pointerId)) return target.hover(viewport.toMap(place));
    const [from, fromSpread] = [middle(), spread()];
    pointers.set(event.pointerId, place);
    const to = middle();
    wandered += Math.hypot(to.x - from.x, to.y - from.y);
    viewport.pan(to.x - from.x, to.y - from.y);
    viewport.zoom(spread() / fromSpread, to);
    if (wandered > TAP_SLOP) target.moved();
  });

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === 'pointercancel') drag?.cancel?.();
    else if (drag) drag.finish?.();
    else if (wandered <= TAP_SLOP) target.tap(viewport.toMap(placeOf(event)));
    drag = undefined;
  };
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', release);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    viewport.zoom(2 ** (-pixels / 400), placeOf(event));
    target.moved();
  };
  canvas.addEventListener('wheel', turnWheel, { passive: false });
}
