import { button, element } from '../dom.ts';
import type { Lab, Tab } from './lab.ts';
import { cameraPanel } from './panels/camera.ts';
import { columnPanel } from './panels/column.ts';
import { editPanel } from './panels/edit.ts';
import { box, Form, type Panel } from './panels/form.ts';
import { mistakesPanel } from './panels/mistakes.ts';
import { savePanel } from './panels/save.ts';
import type { Probe } from './rays/probe.ts';

const TABS: Record<Tab, { title: string; make(lab: Lab, form: Form, probe: Probe): Panel }> = {
  camera: { title: 'Camera', make: cameraPanel },
  column: { title: 'Column', make: columnPanel },
  mistakes: { title: 'Mistakes', make: mistakesPanel },
  edit: { title: 'Edit', make: editPanel },
  save: { title: 'Save', make: savePanel },
};

/** The row of tabs, and the panel of the one that is open. */
export class Tabs {
  readonly list = element('div', { className: 'lab-tabs', role: 'tablist', ariaLabel: 'Lab' });
  readonly panel = element('div', { className: 'lab-panel', role: 'tabpanel' });
  readonly #lab: Lab;
  readonly #probe: Probe;
  readonly #made = new Map<Tab, { form: Form; parts: HTMLElement[] }>();

  constructor(lab: Lab, probe: Probe) {
    this.#lab = lab;
    this.#probe = probe;
    const tabs = Object.keys(TABS) as Tab[];
    const buttons = tabs.map((tab) =>
      Object.assign(
        button('', () => lab.show(tab), TABS[tab].title),
        { role: 'tab' },
      ),
    );
    this.list.append(...buttons);
    this.list.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      const next = (tabs.indexOf(lab.tab) + way) % tabs.length;
      buttons[next].focus();
      lab.show(tabs[next]);
    });
  }

  update(): void {
    const { tab } = this.#lab;
    const { form, parts } = this.#made.get(tab) ?? this.#make(tab);
    if (this.panel.firstChild !== parts[0]) {
      this.panel.replaceChildren(...parts);
      this.panel.ariaLabel = TABS[tab].title;
      for (const [index, name] of Object.keys(TABS).entries()) {
        Object.assign(this.list.children[index], {
          ariaSelected: String(name === tab),
          tabIndex: name === tab ? 0 : -1,
        });
      }
    }
    form.update();
  }

  #make(tab: Tab): { form: Form; parts: HTMLElement[] } {
    const form = new Form(this.#lab);
    const { bar, body } = TABS[tab].make(this.#lab, form, this.#probe);
    const made = { form, parts: [box('lab-bar', ...bar), box('lab-body', ...body)] };
    this.#made.set(tab, made);
    return made;
  }
}
