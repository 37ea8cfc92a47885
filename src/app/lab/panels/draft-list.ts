// The stored drafts, and the offer to go on with the latest.
import { element } from '../../dom.ts';
import type { About, Listed } from '../drafts.ts';
import type { Lab } from '../lab.ts';
import { drafts, sessionFor, unstored } from '../session.ts';
import { box, type Form, prose } from './form.ts';
import { iconButton } from './icons.ts';

function detailsOf({ width, height, savedAt }: About): string {
  return `${width} × ${height} · ${new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`;
}

async function openDraft(lab: Lab, id: string): Promise<void> {
  const { level, pose } = await (await drafts()).load(id);
  lab.page.play(level, pose);
  sessionFor(lab.game, lab.page).showAddress();
}

function isInPlay({ session }: Lab, id: string): boolean {
  return id === session.autosave.id || id === session.autosave.parent?.id;
}

export function draftList(lab: Lab, form: Form): HTMLElement {
  const list = element('ul', { className: 'lab-drafts' });
  const row = (name: string, details: string, ...actions: (Node | string)[]): HTMLElement =>
    element('li', {}, box('', element('strong', {}, name), element('span', {}, details)), ...actions);

  const remove = async (id: string): Promise<void> => {
    if (isInPlay(lab, id)) lab.session.forgetDraft();
    await (await drafts()).remove(id);
    // There may be room now.
    for (const session of unstored) void session.autosave.write();
    await fill();
  };
  const deleteButton = (id: string): HTMLElement => {
    const control = form.button('Delete', () => {
      if (control.classList.toggle('lab-sure')) control.textContent = 'Really delete?';
      else return remove(id);
    });
    control.onblur = (): object => Object.assign(control, { className: 'button', textContent: 'Delete' });
    return control;
  };
  const storedRow = (entry: Listed): HTMLElement => {
    if ('fault' in entry) return row('Unreadable', entry.fault, deleteButton(entry.id));
    const open = isInPlay(lab, entry.id)
      ? element('em', {}, 'In play')
      : form.button('Open', () => openDraft(lab, entry.id));
    return row(entry.about.name, detailsOf(entry.about), open, deleteButton(entry.id));
  };
  const fill = async (): Promise<void> => {
    const stored = await drafts()
      .then((store) => store.list())
      .catch(() => []);
    const held = [...unstored]
      .filter((session) => !session.inPlay)
      .map((session) =>
        row(
          session.design.level.name,
          'Not stored: lost when you leave',
          form.button('Open', () => session.replay()),
        ),
      );
    list.replaceChildren(...held, ...stored.map(storedRow));
  };

  let filledFor = '';
  form.watch(list, () => {
    const { autosave, changes } = lab.session;
    const state = [autosave.id, autosave.state, changes, unstored.size, lab.visits].join();
    if (state !== filledFor) void fill();
    filledFor = state;
  });
  return box(
    '',
    list,
    prose(
      'Each change is kept as you work. Opening another level or a link starts a new draft, and leaves these alone.',
    ),
  );
}

/** Shown while the level in play is not the user's own work and there is some. */
export function draftOffer(lab: Lab, form: Form): HTMLElement {
  const offer = box('lab-offer');
  const dismiss = (): void => {
    offer.replaceChildren();
    offer.hidden = true;
  };
  const propose = (entries: Listed[]): void => {
    const [latest] = entries;
    if (!latest || 'fault' in latest) return;
    const text = element(
      'p',
      {},
      'Your last draft: ',
      element('strong', {}, latest.about.name),
      ` · ${detailsOf(latest.about)}`,
    );
    offer.append(
      text,
      form.button('Continue', () => openDraft(lab, latest.id), true),
      iconButton('close', 'Not now', dismiss),
    );
    lab.changed();
  };
  // Where there is no storage, the first change says so.
  drafts()
    .then((store) => store.list())
    .then(propose, () => {});
  return form.watch(offer, () => {
    const { state, parent } = lab.session.autosave;
    if (state !== 'untouched' || parent) dismiss();
    offer.hidden = !offer.hasChildNodes();
  });
}
