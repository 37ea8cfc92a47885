import { LIMITS } from '../world/limits.ts';
import type { Lifetime } from './dom.ts';
import type { Size } from './types.ts';

/** Writes the size that draws `scale` of a screen's pixels along each side, or as many as a frame can hold. */
export function scaleToFit(screen: Size, scale: number, into: Size): void {
  const share = Math.min(scale, LIMITS.frameSide / Math.max(screen.width, screen.height));
  into.width = Math.max(1, Math.round(screen.width * share));
  into.height = Math.max(1, Math.round(screen.height * share));
}

/** An element's size in the screen's own pixels, and whether anyone can see it. */
export class Viewport implements Size {
  width = 0;
  height = 0;
  readonly #element: HTMLElement;
  #onScreen = true;
  /** The browser's own count of device pixels, which knows how the element's edges were snapped. */
  #snapped: ResizeObserverSize | undefined;

  constructor(element: HTMLElement, life: Lifetime, resized: () => void, shownOrHidden: () => void) {
    this.#element = element;
    const remeasure = (): void => {
      if (this.measure()) resized();
    };
    const sizes = new ResizeObserver(([entry]) => {
      this.#snapped = entry.devicePixelContentBoxSize?.[0];
      remeasure();
    });
    // Safari has no device-pixel box. There, a change of zoom arrives as the window's `resize`.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    sizes.observe(element, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    life.listen(window, 'resize', remeasure);

    const sight = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      shownOrHidden();
    });
    sight.observe(element);
    life.listen(document, 'visibilitychange', shownOrHidden);
    life.onEnd(() => {
      sizes.disconnect();
      sight.disconnect();
    });
  }

  /** It has a size in a page that is open to view, though it may be scrolled away. */
  get shown(): boolean {
    return !document.hidden && this.width * this.height > 0;
  }

  get visible(): boolean {
    return this.#onScreen && this.shown;
  }

  /** True if the size changed. */
  measure(): boolean {
    const style = getComputedStyle(this.#element);
    const laidOut = this.#element.offsetWidth > 0;
    const width = laidOut ? devicePixels(style.width, this.#snapped?.inlineSize) : 0;
    const height = laidOut ? devicePixels(style.height, this.#snapped?.blockSize) : 0;
    const changed = width !== this.width || height !== this.height;
    this.width = width;
    this.height = height;
    return changed;
  }
}

/** The browser's count is passed over when it is stale, or when it ignores an emulated pixel ratio, as Chromium's does. */
function devicePixels(cssLength: string, snapped = Number.NaN): number {
  const pixels = Number.parseFloat(cssLength) * devicePixelRatio;
  return Math.abs(snapped - pixels) < 1 ? snapped : Math.round(pixels);
}
