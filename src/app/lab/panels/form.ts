import { button, element } from '../../dom.ts';
import { messageOf } from '../../text.ts';
import type { Lab } from '../lab.ts';
import { clamp } from '../map/viewport.ts';

export type Child = Node | string;

/** What a tab shows under the map. The bar holds its main controls, and never scrolls. */
export interface Panel {
  bar: Child[];
  body: Child[];
}

/** A value that a control shows and sets. */
export interface Bound<Value> {
  get(): Value;
  set(value: Value): void;
}

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** Binds a field of an object, which is looked up each time. A field that is absent reads as `fallback`. */
export function field<Owner, Name extends keyof Owner>(
  owner: () => Owner,
  name: Name,
  fallback?: Owner[Name],
): Bound<NonNullable<Owner[Name]>> {
  return {
    get: () => (owner()[name] ?? fallback) as NonNullable<Owner[Name]>,
    set: (value) => {
      owner()[name] = value;
    },
  };
}

export function box(className: string, ...children: Child[]): HTMLElement {
  return element('div', { className }, ...children);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element('section', {}, element('h3', {}, title), ...children);
}

/** A paragraph, with `code` between backticks. */
export function prose(text: string, className = ''): HTMLElement {
  const parts = text.split('`').map((part, index) => (index % 2 ? element('code', {}, part) : part));
  return element('p', { className }, ...parts);
}

/** Makes controls that stay in step with the lab: `update` has each of them read its value again. */
export class Form {
  readonly #lab: Lab;
  readonly #updates: (() => void)[] = [];

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  update(): void {
    for (const update of this.#updates) update();
  }

  watch<Target>(target: Target, update: (target: Target) => void): Target {
    this.#updates.push(() => update(target));
    return target;
  }

  /** Wraps what a control does, so that its effect is shown and its failure is told. */
  action(act: () => unknown): () => Promise<void> {
    return async () => {
      try {
        await act();
      } catch (error) {
        this.#lab.page.notify(messageOf(error));
      }
      this.#lab.changed();
    };
  }

  button(label: string, act: () => unknown, primary = false): HTMLButtonElement {
    return button(primary ? 'button primary' : 'button', this.action(act), label);
  }

  text<Target extends HTMLElement>(target: Target, text: () => string): Target {
    return this.watch(target, () => {
      const wanted = text();
      if (target.textContent !== wanted) target.textContent = wanted;
    });
  }

  when<Target extends HTMLElement>(shown: () => boolean, target: Target): Target {
    return this.watch(target, () => {
      target.hidden = !shown();
    });
  }

  enabled(able: () => boolean, target: HTMLButtonElement): HTMLButtonElement {
    // A disabled button would drop the focus, and with it the keys.
    return this.watch(target, () => {
      target.ariaDisabled = String(!able());
    });
  }

  pressed(down: () => boolean, target: HTMLElement): HTMLElement {
    return this.watch(target, () => {
      target.ariaPressed = String(down());
    });
  }

  check(label: string, value: Bound<boolean>): HTMLElement {
    const input = element('input', { type: 'checkbox' });
    input.onchange = this.action(() => value.set(input.checked));
    this.watch(input, () => {
      input.checked = value.get();
    });
    return element('label', { className: 'lab-check' }, input, label);
  }

  slider(label: string, range: () => Range, value: Bound<number>, format: (value: number) => string): HTMLElement {
    const input = element('input', { type: 'range', ariaLabel: label });
    input.oninput = this.action(() => value.set(input.valueAsNumber));
    this.watch(input, () => Object.assign(input, range(), { value: value.get() }));
    const shown = this.text(element('span', { className: 'lab-value' }), () => format(value.get()));
    return element('label', { className: 'lab-slider' }, element('span', {}, label), input, shown);
  }

  /** A number outside the range is brought into it, and what is not a number changes nothing. */
  number(label: Child, range: Range, value: Bound<number>): HTMLElement {
    const input = element('input', { type: 'number' });
    const shown = (): string => String(Number(value.get().toFixed(4)));
    return this.#typed(label, Object.assign(input, range), shown, () => {
      if (Number.isFinite(input.valueAsNumber)) value.set(clamp(input.valueAsNumber, range.min, range.max));
    });
  }

  input(label: string, type: 'text' | 'color', value: Bound<string>, placeholder = ''): HTMLElement {
    const input = element('input', { type, placeholder, maxLength: 100, spellcheck: false });
    return this.#typed(label, input, value.get, () => value.set(input.value.trim()));
  }

  select<Value extends string>(label: string, options: Record<Value, string>, value: Bound<Value>): HTMLElement {
    const choices = Object.entries<string>(options).map(([key, text]) => new Option(text, key));
    const select = element('select', { ariaLabel: label }, ...choices);
    return this.#typed(label, select, value.get, () => value.set(select.value as Value));
  }

  /** Rewrites the control only when its value changes or is refused, so that it never fights with typing. */
  #typed(
    label: Child,
    control: HTMLInputElement | HTMLSelectElement,
    shown: () => string,
    take: () => void,
  ): HTMLElement {
    let last: string | undefined;
    control.onchange = this.action(() => {
      last = undefined;
      take();
    });
    this.watch(control, () => {
      if (shown() !== last) control.value = last = shown();
    });
    return element('label', { className: 'lab-field' }, element('span', {}, label), control);
  }
}
