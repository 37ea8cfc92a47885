import { type Actions, setStick } from './actions.ts';
import type { Lifetime } from './dom.ts';

/** Buttons in the standard layout. */
const BUTTONS = 17;

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected: polling allocates. */
export class Gamepads {
  connected = connectedPads().length > 0;
  readonly #container: HTMLElement;
  readonly #actions: Actions;
  /** One bit a button. */
  #down = 0;
  #focused = false;

  constructor(container: HTMLElement, actions: Actions, life: Lifetime, connected: () => void) {
    this.#container = container;
    this.#actions = actions;
    life.listen(window, 'gamepadconnected', () => {
      this.connected = true;
      connected();
    });
  }

  poll(): void {
    if (!this.connected) return;
    const actions = this.#actions;
    const pads = connectedPads();
    this.connected = pads.length > 0;
    // A game that paused with the focus keeps the pad, so that Start closes a menu that has taken the focus.
    this.#focused = this.#container.matches(':focus-within') || (this.#focused && actions.paused);

    let down = 0;
    const axes = [0, 0, 0, 0];
    for (const pad of pads) {
      for (let button = 0; button < BUTTONS; button++) if (pad.buttons[button]?.pressed) down |= 1 << button;
      // Wheels, pedals and the like have axes that rest at −1.
      if (pad.mapping !== 'standard' && pads.length > 1) continue;
      for (let axis = 0; axis < 4; axis++) axes[axis] += pad.axes[axis] ?? 0;
    }
    if (!this.#focused || !actions.live) axes.fill(0);
    setStick(actions.padSticks, 0, axes[0], axes[1]);
    setStick(actions.padSticks, 2, axes[2], axes[3]);

    const changed = down ^ this.#down;
    this.#down = down;
    for (let button = 0; button < BUTTONS; button++) {
      if (!((changed >> button) & 1)) continue;
      if (this.#focused && (down >> button) & 1) actions.press(`Gamepad${button}`);
      else actions.release(`Gamepad${button}`);
    }
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain HTTP pages and some frames are denied gamepads.
    return [];
  }
}
