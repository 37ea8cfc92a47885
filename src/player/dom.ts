/** Styles are inline, so that nothing is added to the page outside the container. */
export function createBox(style: string, parent?: HTMLElement): HTMLDivElement {
  const box = document.createElement('div');
  box.style.cssText = style;
  parent?.append(box);
  return box;
}

type DomEvents = HTMLElementEventMap & DocumentEventMap & WindowEventMap & Record<`webglcontext${string}`, Event>;

/** Adds a listener that lasts until the game is disposed. */
export type Listen = <Name extends keyof DomEvents>(
  target: EventTarget,
  name: Name,
  handler: (event: DomEvents[Name]) => void,
) => void;

/** Collects what `dispose` has to undo. */
export class Lifetime {
  ended = false;
  readonly #undo: (() => void)[] = [];

  readonly listen: Listen = (target, name, handler): void => {
    target.addEventListener(name, handler as EventListener);
    this.onEnd(() => target.removeEventListener(name, handler as EventListener));
  };

  onEnd(undo: () => void): void {
    this.#undo.push(undo);
  }

  end(): void {
    this.ended = true;
    for (const undo of this.#undo.splice(0)) undo();
  }
}

/** The document or shadow root that knows whether this element has the pointer or the screen. */
export function scopeOf(element: Element): DocumentOrShadowRoot {
  return element.getRootNode() as Document;
}
