import type { Pose } from '../../index.ts';
import type { Game } from '../../player/index.ts';
import { byId } from '../dom.ts';
import { notifyError } from '../notices.ts';
import type { Preferences } from '../preferences.ts';
import { messageOf } from '../text.ts';
import { loadBuiltin, type Source } from './source.ts';

/** Stands the player at a pose. Returns why not, if the level has no room there. */
export function tryPose(game: Game, pose: Pose): string | undefined {
  try {
    game.pose = pose;
  } catch (error) {
    return messageOf(error);
  }
  game.draw();
  return undefined;
}

/** The level in play, and the rules that go with it. */
export class Stage {
  private stopRules: (() => void) | undefined;
  private changing = false;

  constructor(
    private readonly game: Game,
    private readonly preferences: Preferences,
    public source: Source,
  ) {
    // The event, since a script can change the level through `window.twincast` too.
    game.on('level', ({ world }) => {
      if (!this.changing) this.source = { level: world.level };
      this.begin();
    });
    this.begin();
  }

  /** The level is in play when this returns. If the promise rejects, the old one has stayed. */
  play(source: Source, pose?: Pose): Promise<void> {
    const before = this.source;
    const { world } = this.game;
    this.source = source;
    this.changing = true;
    const done = this.game.setLevel(source.level, pose);
    this.changing = false;
    if (this.game.world === world) this.source = before;
    return done;
  }

  private begin(): void {
    this.stopRules?.();
    this.stopRules = undefined;
    const { name } = this.source.level;
    document.title = name && !this.source.builtin ? `${name} · Twincast` : 'Twincast';
    if (this.source.builtin === 'showcase') this.startShowcase().catch((error) => notifyError(messageOf(error)));
  }

  private async startShowcase(): Promise<void> {
    const { game, source } = this;
    const { playShowcase } = await import('../showcase/index.ts');
    if (source !== this.source) return;
    this.stopRules = playShowcase(game, byId('rules'), {
      muted: () => !this.preferences.values.sound,
      restart: async () => {
        await this.play(await loadBuiltin('showcase'));
        game.paused = false;
        game.focus();
      },
    });
  }
}
