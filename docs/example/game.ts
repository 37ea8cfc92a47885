// Ember: throw fire at the ghosts, find the key, and banish their king.
import type { Light, Point, Sprite, World } from 'twincast';
import { type Game, mount } from 'twincast/mount';
import level from './level.json' with { type: 'json' };

const HEALTH = 6;
/** By a sprite's tag: the hits that it takes, and the cells that it goes in a second. */
const FOES: Record<string, { life: number; speed: number }> = {
  ghost: { life: 2, speed: 2.3 },
  king: { life: 14, speed: 1.9 },
  barrel: { life: 1, speed: 0 },
};

type Foe = { sprite: Sprite; life: number; speed: number; awake: boolean; restUntil: number };
/** A fireball in flight, or a blast until the time `ends`. */
type Flame = { sprite: Sprite; light: Light; heading: number; ends?: number };

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const headingTo = (a: Point, b: Point): number => (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI;

/** The rules. They need only a world, so they run without a browser too. */
export class Rules {
  health = HEALTH;
  outcome: 'won' | 'lost' | null = null;
  /** When the next fireball is ready, on the world's clock. */
  readyAt = 0;
  readonly world: World;
  readonly foes = new Set<Foe>();
  readonly #flames = new Set<Flame>();
  /** For each cell, by "x,y": the next place on the way to the player. */
  readonly #way = new Map<string, Point>();

  constructor(world: World) {
    this.world = world;
    world.player.speed = 3.8;
    for (const sprite of world.level.sprites) {
      const kind = FOES[sprite.tag ?? ''];
      if (kind) this.foes.add({ sprite, ...kind, awake: false, restUntil: 0 });
    }
    world.on('enter', (cell) => this.#findWay(cell));
    world.on('touch', ({ sprite }) => {
      if (sprite.tag !== 'heart' || this.health === HEALTH || this.outcome) return;
      this.health = Math.min(HEALTH, this.health + 2);
      world.removeSprite(sprite);
    });
    world.on('tick', ({ seconds }) => {
      for (const flame of this.#flames) this.#burn(flame, seconds);
      for (const foe of this.foes) if (foe.speed && !this.outcome) this.#haunt(foe, seconds);
    });
  }

  fire(): void {
    const { world } = this;
    const { x, y, heading } = world.player;
    if (world.time < this.readyAt || this.outcome) return;
    this.readyAt = world.time + 0.45;
    this.#ignite({ x, y, z: 0.27, width: 0.16, height: 0.16, radius: 0.08, texture: 'fire' }, heading);
  }

  #ignite(sprite: Sprite, heading: number, ends?: number): void {
    const light = this.world.addLight({ x: sprite.x, y: sprite.y, color: '#ff9038', radius: 4, intensity: 1.6 });
    this.#flames.add({ sprite: this.world.addSprite(sprite), light, heading, ends });
  }

  #step(sprite: Sprite, heading: number, length: number): boolean {
    const angle = (heading * Math.PI) / 180;
    return this.world.move(sprite, Math.sin(angle) * length, -Math.cos(angle) * length);
  }

  #burn(flame: Flame, seconds: number): void {
    const { sprite, light, ends } = flame;
    if (ends) light.intensity = Math.max(0, ends - this.world.time) * 15;
    const alive = ends ? this.world.time < ends : this.#step(sprite, flame.heading, 10 * seconds);
    light.x = sprite.x;
    light.y = sprite.y;
    if (alive) return;
    this.#flames.delete(flame);
    this.world.removeSprite(sprite);
    this.world.removeLight(light);
    if (!ends) this.#blast(sprite, 0.4, 1);
  }

  #blast(at: Point, reach: number, damage: number): void {
    const { world } = this;
    const size = 0.2 + reach / 2;
    this.#ignite({ x: at.x, y: at.y, z: 0.1, width: size, height: size, texture: 'fire' }, 0, world.time + 0.2);
    for (const foe of this.foes) {
      const { sprite } = foe;
      if (distance(at, sprite) > reach + (sprite.radius ?? 0.3) || !world.lineOfSight(at, sprite)) continue;
      foe.life -= damage;
      foe.awake = true;
      if (foe.life > 0) {
        this.#step(sprite, headingTo(at, sprite), 0.25);
        continue;
      }
      this.foes.delete(foe);
      world.removeSprite(sprite);
      if (sprite.tag === 'barrel') this.#blast(sprite, 2.4, 4);
      if (sprite.tag === 'king') this.outcome ??= 'won';
    }
  }

  /** A ghost sleeps until it sees the player. Then it follows them anywhere, and opens doors on its way. */
  #haunt(foe: Foe, seconds: number): void {
    const { world } = this;
    const { sprite } = foe;
    const range = distance(sprite, world.player);
    foe.awake ||= range < 10 && world.lineOfSight(sprite, world.player);
    if (!foe.awake || world.time < foe.restUntil) return;
    if (range < (sprite.radius ?? 0.3) + 0.5 && world.lineOfSight(sprite, world.player)) {
      foe.restUntil = world.time + 1;
      this.health = Math.max(0, this.health - (sprite.tag === 'king' ? 2 : 1));
      if (!this.health) this.outcome = 'lost';
      return;
    }
    const blocked = world.castRay(sprite, headingTo(sprite, world.player), { range });
    const goal = (blocked && this.#way.get(`${Math.floor(sprite.x)},${Math.floor(sprite.y)}`)) || world.player;
    if (goal !== world.player) world.openDoor(goal.x, goal.y);
    // Weaving makes it harder to hit, and gets it round barrels.
    const weave = 35 * Math.sin(3 * world.time + sprite.x);
    this.#step(sprite, headingTo(sprite, goal) + weave, foe.speed * seconds);
  }

  /** Spreads out from the player's cell, breadth first. */
  #findWay({ x, y }: Point): void {
    const queue = [{ x: x + 0.5, y: y + 0.5 }];
    this.#way.clear();
    for (const from of queue) {
      for (const side of [0, 1, 2, 3]) {
        const next = { x: from.x + [1, -1, 0, 0][side], y: from.y + [0, 0, 1, -1][side] };
        const name = `${Math.floor(next.x)},${Math.floor(next.y)}`;
        const { wall, panel, door } = this.world.getCell(next.x, next.y);
        if (wall || panel || (door?.key && !this.world.player.keys.has(door.key)) || this.#way.has(name)) continue;
        this.#way.set(name, from);
        queue.push(next);
      }
    }
  }
}

/** Adds the display to the game's element. Returns the function that brings it up to date. */
function createHud(game: Game): (rules: Rules) => void {
  const add = (style: string): HTMLElement => {
    const box = game.element.appendChild(document.createElement('div'));
    box.style.cssText = `position:absolute;pointer-events:none;white-space:pre-line;color:#fff0d8;
      font:600 18px/1.5 Georgia,serif;text-shadow:0 2px 4px #000;${style}`;
    return box;
  };
  const wound = add('inset:0;opacity:0;background:radial-gradient(#0000 30%,#d0102c)');
  const ember = add(`left:40%;bottom:-6%;width:20%;height:18%;
    background:radial-gradient(closest-side,#fffbe0 15%,#ffc040 35%,#f06818a0 60%,#f0681800)`);
  add('left:50%;top:50%;width:2px;height:14px;margin:-7px -1px;background:#fffa');
  const hearts = add('left:20px;top:6px;font-size:32px;color:#f04858');
  const goal = add('left:20px;right:20px;top:52px');
  const banner = add('left:0;right:0;bottom:16%;padding:16px;text-align:center;font-size:22px;background:#070812c0');
  banner.role = 'status';
  const show = (box: HTMLElement, text: string): void => {
    box.hidden = !text;
    if (box.textContent !== text) box.textContent = text;
  };
  let lastHealth = HEALTH;
  return ({ world, health, outcome, readyAt }: Rules): void => {
    if (health < lastHealth) wound.animate({ opacity: [0.9, 0] }, 600);
    lastHealth = health;
    ember.style.opacity = outcome ? '0' : `${1 - 2 * Math.max(0, readyAt - world.time)}`;
    show(hearts, '♥'.repeat(health).padEnd(HEALTH, '♡'));
    show(goal, world.player.keys.size ? 'Open the gold door and banish the king' : 'Find the key in the green crypt');
    const help = readyAt || world.time > 8 ? '' : 'EMBER\nClick or X throws fire. WASD walks. E opens doors.';
    const end = outcome === 'won' ? 'The king is banished. You win!' : 'The ghosts have put out your fire.';
    show(banner, outcome ? `${end}\nPress E or tap to play again.` : help);
  };
}

export async function startGame(container: HTMLElement): Promise<Game> {
  const controls = { fire: ['Mouse0', 'KeyX', 'Gamepad7', 'TouchButton'], jump: [], crouch: [] };
  const game = await mount(container, { level, controls });
  const updateHud = createHud(game);
  let rules = new Rules(game.world);
  game.on('level', ({ world }) => {
    rules = new Rules(world);
  });
  game.on('action', ({ name }) => {
    if (name === 'fire') rules.fire();
    if (name === 'use' && rules.outcome) game.setLevel(level);
  });
  game.on('tick', () => game.isHeld('fire') && rules.fire());
  game.on('frame', () => updateHud(rules));
  return game;
}
