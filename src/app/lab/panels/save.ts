import { type Level, stringifyLevel } from '../../../index.ts';
import { element } from '../../dom.ts';
import type { Lab } from '../lab.ts';
import { writeShareLink } from '../share.ts';
import { download } from './download.ts';
import { draftList } from './draft-list.ts';
import { box, type Form, type Panel, prose, section } from './form.ts';

/** Characters. Chat programs and link shorteners often cut a longer address. */
const LONG_LINK = 4000;

export function savePanel(lab: Lab, form: Form): Panel {
  const level = (): Level => lab.session.design.snapshot();
  const outcome = box('lab-outcome');
  outcome.role = 'status';
  // What was said of one state of the level is not left standing for another.
  let saidOf = '';
  const stateNow = (): string => `${lab.session.autosave.id} ${lab.session.changes}`;
  const say = (...children: (Node | string)[]): void => {
    saidOf = stateNow();
    outcome.replaceChildren(...children);
    outcome.hidden = false;
    outcome.scrollIntoView({ block: 'nearest' });
  };
  form.when(() => saidOf === stateNow(), outcome);

  const exportAs = async (writer: 'stringifyCArray' | 'stringifyCub', ending: string): Promise<void> => {
    const { text, dropped } = await (await import('../../../formats/index.ts'))[writer](level());
    download(lab.session.design.level.name, ending, text, 'text/plain');
    const list = element('ul', {}, ...dropped.map((what) => element('li', {}, what)));
    say(prose(dropped.length > 0 ? `The ${ending} file leaves out:` : `The ${ending} file leaves nothing out.`), list);
  };
  const name = {
    get: (): string => lab.session.design.level.name,
    set: (text: string): unknown => text && lab.session.step((design) => design.setFields({ name: text })),
  };
  return {
    bar: [form.button('Save level', () => saveLevel(lab), true), form.button('Share link', () => share(lab, say))],
    body: [
      section(
        'This level',
        outcome,
        box('lab-row', form.input('Name', 'text', name)),
        prose(
          'A saved level is one file with everything in it. A link holds the level and where you stand, and nothing is uploaded.',
        ),
        box(
          'lab-row',
          form.button('Export C array', () => exportAs('stringifyCArray', '.c')),
          form.button('Export .cub', () => exportAs('stringifyCub', '.cub')),
          form.button('Play from start', () => lab.session.replay(lab.session.design.level.start)),
        ),
      ),
      section('Drafts in this browser', draftList(lab, form)),
    ],
  };
}

export async function saveLevel(lab: Lab): Promise<void> {
  const level = lab.session.design.snapshot();
  download(level.name, '.json', await stringifyLevel(level), 'application/json');
}

async function share(lab: Lab, say: (...children: Node[]) => void): Promise<void> {
  const fragment = await writeShareLink(lab.session.design.snapshot(), lab.game.pose).catch((error: Error) => error);
  if (fragment instanceof Error) return say(prose(fragment.message, 'lab-fault'));
  const value = location.origin + location.pathname + fragment;
  const link = element('input', { type: 'text', readOnly: true, ariaLabel: 'Link to this level', value });
  link.onfocus = (): void => link.select();
  const length = `${value.length.toLocaleString('en')} characters`;
  const warning = value.length > LONG_LINK ? ' Some chat programs cut a link this long.' : '';
  const note = prose(`Copy this link: ${length}.${warning}`);
  say(link, note);
  // The clipboard is absent or refuses on some pages, and then the link is there to copy.
  await navigator.clipboard?.writeText(value).then(
    () => note.replaceChildren(`Copied: ${length}.${warning}`),
    () => link.focus(),
  );
}
