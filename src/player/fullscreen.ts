import { type Lifetime, scopeOf } from './dom.ts';

const FILL_VIEWPORT =
  ';position:fixed;inset:0;width:100%;height:100%;max-width:none;max-height:none;margin:0;box-sizing:border-box;z-index:2147483647';

/** Fullscreen for an element. Where there is none (iPhones, some frames), the element fills the viewport. */
export class Fullscreen {
  readonly #element: HTMLElement;
  readonly #changed: () => void;
  /** The element's own inline style, while it fills the viewport. */
  #ownStyle: string | null = null;

  constructor(element: HTMLElement, life: Lifetime, changed: (active: boolean) => void) {
    this.#element = element;
    let wasActive = this.active;
    this.#changed = (): void => {
      if (wasActive === this.active) return;
      wasActive = this.active;
      changed(wasActive);
    };
    life.listen(element, 'fullscreenchange', this.#changed);
    life.listen(element, 'keydown', ({ code }) => {
      if (code === 'Escape' && this.#ownStyle !== null) this.toggle();
    });
    life.onEnd(() => {
      if (this.active) this.toggle().catch(() => {});
    });
  }

  get active(): boolean {
    return this.#ownStyle !== null || scopeOf(this.#element).fullscreenElement === this.#element;
  }

  /** Rejects if the browser refuses. */
  async toggle(): Promise<void> {
    const element = this.#element;
    if (this.#ownStyle !== null) {
      element.style.cssText = this.#ownStyle;
      this.#ownStyle = null;
    } else if (this.active) return document.exitFullscreen();
    else if (element.requestFullscreen && document.fullscreenEnabled) return element.requestFullscreen();
    else {
      this.#ownStyle = element.style.cssText;
      element.style.cssText += FILL_VIEWPORT;
    }
    this.#changed();
  }
}
