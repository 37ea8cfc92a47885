import type { Game } from '../../player/index.ts';
import type { Cell } from './edit/area.ts';
import { keyOf } from './edit/design.ts';
import type { Stroke, Tool } from './edit/stroke.ts';
import { clamp, Viewport } from './map/viewport.ts';
import { anyMistake, type Mistaken, type Mistakes, makeMistakes } from './rays/mistakes.ts';
import { look, Naming, type Sight, type Study, study } from './rays/sight.ts';
import { type Page, type Session, sessionFor } from './session.ts';

type Tried = 'fov' | 'size' | 'look';

export type Tab = 'camera' | 'column' | 'mistakes' | 'edit' | 'save';

/** What the user has chosen in the open lab, and what follows from it. The map, the panels and the overlay show it. */
export class Lab {
  readonly game: Game;
  readonly page: Page;
  /** Asks for everything to be shown again. */
  readonly changed: () => void;
  readonly viewport = new Viewport();
  readonly naming = new Naming();
  readonly mistakes: Mistakes = { fixedSteps: false, stepSize: 0.5, fisheye: false, equalAngles: false };
  tab: Tab = 'camera';
  /** Counts changes of tab. */
  visits = 0;
  /** Whether the lab frames the map for the tab, as it does until the user pans or zooms. */
  framing = true;
  /** As in `Study`. Infinity stays on the last. */
  stage = 0;
  tool: Tool = 'pencil';
  cursor: Cell | undefined;
  stroke: Stroke | undefined;
  /** Whether the player is being dragged. */
  held = false;
  /** Kept as a share of the width, so that it stays on one ray when the frame's size changes. */
  #columnShare = 0.86;
  readonly #tried = new Map<Tried, { was: unknown; tried: string }>();

  sight: Sight;
  /** On the Column tab. */
  study: Study | undefined;
  /** On the Mistakes tab, with one switched on. */
  mistaken: Mistaken | undefined;

  constructor(game: Game, page: Page, changed: () => void) {
    this.game = game;
    this.page = page;
    this.changed = changed;
    this.sight = this.#look();
  }

  get session(): Session {
    const session = sessionFor(this.game, this.page);
    session.onChange = this.changed;
    return session;
  }

  get editing(): boolean {
    return this.tab === 'edit' || this.tab === 'save';
  }

  get column(): number {
    return Math.floor(this.#columnShare * this.sight.view.width);
  }

  set column(column: number) {
    const { width } = this.sight.view;
    this.#columnShare = (clamp(Math.round(column), 0, width - 1) + 0.5) / width;
  }

  /** Changes a setting of the game's for as long as the lab is open. */
  tryOut<Name extends Tried>(name: Name, value: Game[Name]): void {
    const was = this.#tried.has(name) ? this.#tried.get(name)?.was : this.game[name];
    this.game[name] = value;
    this.#tried.set(name, { was, tried: keyOf(this.game[name]) });
  }

  /** Puts back what was tried out, unless the menu has changed it since. */
  close(): void {
    this.dropStroke();
    for (const [name, { was, tried }] of this.#tried) {
      if (keyOf(this.game[name]) === tried) Object.assign(this.game, { [name]: was });
    }
  }

  show(tab: Tab): void {
    this.dropStroke();
    this.tab = tab;
    this.visits++;
    this.framing = true;
    this.observe();
  }

  stepBy(stages: number): void {
    this.observe();
    if (!this.study) return;
    const stage = Math.max(0, this.study.stage + stages);
    this.stage = stage >= this.study.steps.length ? Infinity : stage;
  }

  takeTool(tool: Tool): void {
    this.dropStroke();
    this.tool = tool;
  }

  travel(way: 'undo' | 'redo'): void {
    this.dropStroke();
    this.session.design[way]();
  }

  finishStroke(): void {
    const { stroke } = this;
    this.stroke = undefined;
    stroke?.finish();
    // What was picked is wanted for painting.
    if (stroke?.tool === 'pick') this.tool = 'pencil';
    this.changed();
  }

  dropStroke(): void {
    const { stroke } = this;
    this.stroke = undefined;
    stroke?.cancel();
    this.changed();
  }

  /** Brings `sight`, `study` and `mistaken` up to date. */
  observe(): void {
    const { world } = this.game;
    const sight = this.#look();
    const mistaking = this.tab === 'mistakes' && anyMistake(this.mistakes);
    this.sight = sight;
    this.study = this.tab === 'column' ? study(world, sight, this.column, this.stage) : undefined;
    this.mistaken = mistaking ? makeMistakes(world, sight.camera, sight.hits, this.mistakes) : undefined;
  }

  #look(): Sight {
    const { world, stats, look: style, fov } = this.game;
    return look(world, { width: stats.width, height: stats.height, look: style, fov });
  }
}
