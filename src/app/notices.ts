import { button, byId, element, icon } from './dom.ts';

interface NoticeOptions {
  /** An error stays until it is closed. */
  error?: boolean;
  icon?: string;
  /** Default: long enough to read. */
  seconds?: number;
  action?: { label: string; run(): void };
}

const MOST_PASSING = 3;

/** Shows a message at the top of the page. Returns a function that takes it away. */
export function notify(message: string, options: NoticeOptions = {}): () => void {
  const { error = false, action, seconds = 5 + message.length / 15 } = options;
  const list = byId('notices');
  const notice = element('div', { className: error ? 'notice error' : 'notice', role: error ? 'alert' : 'status' });
  const remove = (): void => notice.remove();
  const symbol = options.icon ?? (error && 'warning');
  if (symbol) notice.append(icon(symbol));
  notice.append(element('p', {}, message));
  if (action) notice.append(button('button', action.run, action.label));
  if (error || action) {
    notice.append(Object.assign(button('tool', remove, icon('close')), { ariaLabel: 'Dismiss' }));
    notice.onclick = (event) => (event.target as Element).closest('button') && remove();
    // A click must not take the keys from the game.
    notice.onmousedown = (event) => (event.target as Element).closest('button') && event.preventDefault();
  }
  if (!error) setTimeout(remove, seconds * 1000);

  for (const shown of list.querySelectorAll('p')) if (shown.textContent === message) shown.parentElement?.remove();
  list.append(notice);
  for (const old of [...list.querySelectorAll('.notice:not(.error)')].slice(0, -MOST_PASSING)) old.remove();
  return remove;
}

export function notifyError(message: string): void {
  notify(message, { error: true });
}

export function clearNotices(): void {
  byId('notices').replaceChildren();
}
