// The lab: a top-down view of the real engine at work, and an editor for the level in play.
import type { Game } from '../../player/index.ts';
import { element } from '../dom.ts';
import type { Autosave } from './autosave.ts';
import { Lab } from './lab.ts';
import { MapView } from './map/map-view.ts';
import { INK } from './map/pen.ts';
import { Overlay } from './overlay.ts';
import { draftOffer } from './panels/draft-list.ts';
import { box, Form } from './panels/form.ts';
import { iconButton } from './panels/icons.ts';
import { addImages } from './panels/palette.ts';
import { Probe } from './rays/probe.ts';
import type { Page } from './session.ts';
import { handOver, runShortcut } from './shortcuts.ts';
import { Tabs } from './tabs.ts';
import './lab.css';
import './overlay.css';
import './panels/panels.css';
import './panels/tables.css';

const DRAFT_STATES: Record<Autosave['state'], string> = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Draft saved',
  failed: 'Not saved',
};
/** Seconds of play for which a door or a pushwall is taken to be moving. */
const MOVING = 3;

export function openLab(game: Game, host: HTMLElement, page: Page): { dispose(): void } {
  const life = new AbortController();
  let due = 0;
  const changed = (): void => {
    if (!life.signal.aborted) due ||= requestAnimationFrame(showWithGame);
  };
  const lab = new Lab(game, page, changed);
  const { autosave } = lab.session;
  if (autosave.parent || autosave.state !== 'untouched') lab.tab = 'edit';

  const probe = new Probe();
  const form = new Form(lab);
  const [tabs, map, overlay] = [new Tabs(lab, probe), new MapView(lab), new Overlay(lab)];
  const root = box('lab', header(lab, form, tabs), draftOffer(lab, form), box('lab-main', map.element, tabs.panel));
  for (const [name, color] of Object.entries(INK)) {
    for (const part of [root, overlay.element]) part.style.setProperty(`--lab-${name}`, color);
  }
  host.append(root);
  game.element.after(overlay.element);

  function show(): void {
    cancelAnimationFrame(due);
    due = 0;
    lab.observe();
    form.update();
    tabs.update();
    overlay.draw();
    if (map.draw()) changed();
  }

  /** A paused game draws only when asked. */
  function showWithGame(): void {
    if (game.paused) game.draw();
    show();
  }

  const sizes = new ResizeObserver(changed);
  sizes.observe(map.element);
  const stops = followGame(lab, show);
  listenToInput(lab, root, form, life.signal);
  show();
  return {
    dispose(): void {
      life.abort();
      cancelAnimationFrame(due);
      lab.close();
      sizes.disconnect();
      for (const stop of stops) stop();
      probe.dispose();
      overlay.element.remove();
      root.remove();
    },
  };
}

function header(lab: Lab, form: Form, tabs: Tabs): HTMLElement {
  const state = form.watch(element('span', { className: 'lab-state', role: 'status' }), (chip) => {
    const now = lab.session.autosave.state;
    if (chip.dataset.state !== now) chip.textContent = DRAFT_STATES[now];
    chip.dataset.state = now;
  });
  return element(
    'header',
    {},
    element('h2', {}, 'Lab'),
    tabs.list,
    state,
    iconButton('close', 'Close the lab', lab.page.close, 'L'),
  );
}

/** Shows the lab again in the very frame in which the view changes, and does nothing while it is still. */
function followGame(lab: Lab, show: () => void): (() => void)[] {
  const { game } = lab;
  let shown = '';
  let movingUntil = -1;
  let { session } = lab;
  const stir = (): void => {
    movingUntil = game.world.time + MOVING;
  };
  const onFrame = (): void => {
    const { player, time, level } = game.world;
    const { x, y, z, heading, pitch } = player;
    const view = [game.stats.width, game.stats.height, game.fov, game.look];
    const now = [x, y, z, heading, pitch, ...view, level.sprites.length, Math.min(time, movingUntil)].join();
    if (now !== shown) show();
    shown = now;
  };
  const onLevel = (): void => {
    movingUntil = -1;
    if (lab.session !== session) {
      session = lab.session;
      Object.assign(lab, { framing: true, stroke: undefined, cursor: undefined });
    }
    lab.changed();
  };
  return [game.on('frame', onFrame), game.on('door', stir), game.on('push', stir), game.on('level', onLevel)];
}

function listenToInput(lab: Lab, root: HTMLElement, form: Form, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (lab.game.paused || !runShortcut(lab, event)) return;
    event.preventDefault();
    lab.changed();
  };
  document.addEventListener('keydown', onKey, { signal });
  root.addEventListener('keydown', (event) => handOver(lab, event));

  // Anything but images is left for the page, which opens it as a level.
  const takeImages = (event: Event, carried: DataTransfer | null): void => {
    const files = [...(carried?.files ?? [])];
    if (files.length === 0 || !files.every(({ type, name }) => type.startsWith('image/') || /\.xpm$/i.test(name)))
      return;
    event.preventDefault();
    if (lab.tab !== 'edit') lab.show('edit');
    void form.action(() => addImages(lab, files))();
  };
  root.addEventListener('drop', (event) => takeImages(event, event.dataTransfer));
  root.addEventListener('paste', (event) => takeImages(event, event.clipboardData));
}
