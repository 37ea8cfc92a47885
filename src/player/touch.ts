import { type Actions, setStick } from './actions.ts';
import { createBox, type Lifetime } from './dom.ts';

/** CSS pixels from a stick's centre to its rim. */
const REACH = 48;
/** A touch that stays within this many CSS pixels and milliseconds is a tap. */
const TAP_SLOP = 10;
const TAP_TIME = 400;

const DISC =
  'box-sizing:border-box;border-radius:50%;border:2px solid #fff7;background:#0004;box-shadow:0 0 0 1px #0004;';
const BOTTOM = 'max(28px,env(safe-area-inset-bottom))';

interface Stick {
  ring: HTMLElement;
  knob: HTMLElement;
  /** Where the finger that holds it came down. */
  start?: PointerEvent;
  dragged?: boolean;
}

/** A stick to walk on the left half and one to turn on the right, each centred where the finger lands, and buttons. */
export class TouchControls {
  readonly #surface: HTMLElement;
  readonly #actions: Actions;
  readonly #layer: HTMLElement;
  readonly #buttons: HTMLElement;
  readonly #sticks: Stick[];
  #touched = matchMedia('(pointer:coarse)').matches;

  constructor(surface: HTMLElement, actions: Actions, { listen }: Lifetime) {
    this.#surface = surface;
    this.#actions = actions;
    this.#layer = createBox('position:absolute;inset:0;pointer-events:none', surface);
    this.#sticks = ['left', 'right'].map((side) => {
      const place = `position:absolute;bottom:${BOTTOM};${side}:max(24px,env(safe-area-inset-${side}));`;
      const ring = createBox(`${DISC}${place}width:${2 * REACH}px;height:${2 * REACH}px`, this.#layer);
      return { ring, knob: createBox(`${DISC}position:absolute;inset:25%;background:#fff5`, ring) };
    });
    this.#buttons = createBox(
      `position:absolute;right:max(12px,env(safe-area-inset-right));bottom:calc(${BOTTOM} + 108px);max-width:45%;display:flex;flex-flow:row-reverse wrap-reverse;gap:8px`,
      this.#layer,
    );
    listen(surface, 'pointerdown', (event) => this.#down(event));
    listen(surface, 'pointermove', (event) => this.#move(event));
    listen(surface, 'pointerup', (event) => this.#up(event));
    listen(surface, 'pointercancel', (event) => this.#up(event));
  }

  /** Follows a change of bindings or of pause. */
  refresh(): void {
    const { live } = this.#actions;
    this.#surface.style.touchAction = live ? 'none' : '';
    this.#layer.style.display = live && this.#touched ? '' : 'none';
    this.#buttons.replaceChildren();
    for (const action of this.#actions.boundTo('TouchButton')) {
      const button = createBox(
        `${DISC}width:56px;height:56px;display:grid;place-content:center;pointer-events:auto;color:#fff;font:600 12px system-ui,sans-serif;text-shadow:0 1px 2px #000;text-transform:capitalize`,
        this.#buttons,
      );
      button.textContent = action;
    }
    for (const stick of this.#sticks) this.#rest(stick);
  }

  #down(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || !this.#actions.live) return;
    // No mouse events follow, and so no pointer lock, but no focus either.
    event.preventDefault();
    this.#surface.focus({ preventScroll: true });
    // The canvas under the finger leaves the page when the renderer changes.
    if (event.isTrusted) this.#surface.setPointerCapture(event.pointerId);
    this.#touched = true;
    this.#layer.style.display = '';

    const target = event.target as HTMLElement;
    const { left, width } = this.#surface.getBoundingClientRect();
    const stick = this.#sticks[event.clientX < left + width / 2 ? 0 : 1];
    if (target.parentNode === this.#buttons) this.#actions.press(`Finger${event.pointerId}`, [target.textContent]);
    else stick.start ??= event;
  }

  #move(event: PointerEvent): void {
    const stick = this.#heldBy(event);
    if (!stick?.start) return;
    const { clientX, clientY } = stick.start;
    const x = event.clientX - clientX;
    const y = event.clientY - clientY;
    const distance = Math.hypot(x, y);
    if (!stick.dragged) {
      if (distance < TAP_SLOP) return;
      stick.dragged = true;
      const ring = stick.ring.getBoundingClientRect();
      stick.ring.style.translate = `${clientX - ring.left - REACH}px ${clientY - ring.top - REACH}px`;
    }
    const shrink = Math.min(1, REACH / distance);
    stick.knob.style.translate = `${x * shrink}px ${y * shrink}px`;
    this.#push(stick, x / REACH, y / REACH);
  }

  #up(event: PointerEvent): void {
    this.#actions.release(`Finger${event.pointerId}`);
    const stick = this.#heldBy(event);
    if (!stick?.start) return;
    const tapped = event.type === 'pointerup' && !stick.dragged && event.timeStamp - stick.start.timeStamp < TAP_TIME;
    this.#rest(stick);
    if (!tapped) return;
    this.#actions.press('Tap');
    this.#actions.release('Tap');
  }

  #heldBy({ pointerId }: PointerEvent): Stick | undefined {
    return this.#sticks.find(({ start }) => start?.pointerId === pointerId);
  }

  #push(stick: Stick, x: number, y: number): void {
    setStick(this.#actions.touchSticks, 2 * this.#sticks.indexOf(stick), x, y);
  }

  #rest(stick: Stick): void {
    stick.start = stick.dragged = undefined;
    stick.ring.style.translate = stick.knob.style.translate = '';
    this.#push(stick, 0, 0);
  }
}
