import type { Actions } from './actions.ts';
import type { Lifetime } from './dom.ts';

/** Listens on the container, so keys come only while the focus is on the game or on the page's overlays inside it. */
export function listenToKeys(container: HTMLElement, actions: Actions, { listen }: Lifetime): void {
  listen(container, 'keydown', (event) => {
    // macOS sends no key-up for keys let go while Command is down.
    if (event.metaKey) actions.releaseAll();
    if (belongsToPage(event)) return;
    const bound = actions.boundTo(event.code);
    if (bound.length === 0) return;
    event.preventDefault();
    actions.press(event.code, bound, event.repeat);
  });
  listen(container, 'keyup', ({ code }) => actions.release(code));
  listen(container, 'focusout', ({ relatedTarget }) => {
    if (!container.contains(relatedTarget as Node | null)) actions.releaseAll();
  });
  listen(window, 'blur', () => actions.releaseAll());
}

function belongsToPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const target = event.composedPath()[0] as HTMLElement;
  if (target.isContentEditable || target.matches('input,textarea,select')) return true;
  return (event.code === 'Space' || event.code === 'Enter') && target.matches('button,a,summary,[role=button]');
}
