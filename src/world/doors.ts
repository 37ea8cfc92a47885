import { type Drive, type Mover, ticksOfWait } from './movers.ts';
import { approach, TICK } from './numbers.ts';
import type { Stage } from './stage.ts';

/** Seconds from shut to open. */
const TRAVEL = 0.6;

class DoorDrive implements Drive {
  opening = false;
  /** Ticks that it has left to stay open. */
  timer = 0;
  readonly #stage: Stage;
  readonly #mover: Mover;

  constructor(stage: Stage, mover: Mover) {
    this.#stage = stage;
    this.#mover = mover;
  }

  open(): void {
    const wait = this.#stage.grid.tile(this.#mover.cell).door?.wait ?? 4;
    this.timer = ticksOfWait(wait);
    this.#turn(true);
  }

  /** Starts to close, or will as soon as the doorway is clear. */
  close(): void {
    this.timer = 0;
    if (!this.#isBlocked()) this.#turn(false);
  }

  step(): boolean {
    const { now } = this.#mover;
    if (this.opening) {
      if (now.open === 1 && --this.timer <= 0) this.close();
    } else if (now.open > 0 && this.#isBlocked()) this.#turn(true);
    now.open = approach(now.open, this.opening ? 1 : 0, TICK / TRAVEL);
    return this.opening && this.timer < Infinity;
  }

  #isBlocked(): boolean {
    return this.#mover.held > 0 || this.#stage.isOccupied(this.#mover.place.x, this.#mover.place.y);
  }

  #turn(opening: boolean): void {
    if (opening === this.opening) return;
    this.opening = opening;
    this.#stage.events.post('door', { ...this.#mover.place, state: opening ? 'opening' : 'closing' });
  }
}

/** Opens or closes the door in a cell, whatever its lock. Returns false if there is none. */
export function driveDoor(stage: Stage, cell: number, open: boolean): boolean {
  if (!stage.grid.tile(cell).door) return false;
  if (!open && !stage.movers.byCell.has(cell)) return true;
  const mover = stage.movers.wake(cell);
  mover.door ??= new DoorDrive(stage, mover);
  (mover.door as DoorDrive)[open ? 'open' : 'close']();
  return true;
}

export function isOpen(stage: Stage, cell: number): boolean {
  return stage.movers.byCell.get(cell)?.now.open === 1;
}

/** The player's use of a door: it closes if it is wide open, and otherwise opens if they have its key. */
export function useDoor(stage: Stage, cell: number): void {
  const key = stage.grid.tile(cell).door?.key;
  if (isOpen(stage, cell)) driveDoor(stage, cell, false);
  else if (!key || stage.walker.player.keys.has(key)) driveDoor(stage, cell, true);
  else stage.events.post('door', { ...stage.grid.placeOf(cell), state: 'locked', key });
}
