import { STEP } from './collision.ts';
import type { Face, Tile } from './level.ts';
import type { Drive, Mover } from './movers.ts';
import { TICKS_PER_SECOND } from './numbers.ts';
import type { Stage } from './stage.ts';

/** A pushwall slides one cell a second. */
const TICKS_PER_CELL = TICKS_PER_SECOND;

/** What stays the same for a pushwall's whole slide. */
interface Slide {
  dx: number;
  dy: number;
  /** The fields that travel with the block. */
  block: Tile;
  /** How high the block stands under the sky. */
  roofHeight: number;
  /** The highest floor that it can slide onto. */
  highest: number;
}

/** Slides a block from one cell into the next. Both cells show their part of it. */
class PushDrive implements Drive {
  readonly #stage: Stage;
  readonly #slide: Slide;
  readonly #back: Mover;
  readonly #front: Mover;
  /** What the cell behind will be once the block has left it. */
  readonly #vacated: Tile;
  /** Cells to go after this one. */
  readonly #left: number;
  #ticks = 0;

  constructor(stage: Stage, slide: Slide, cell: number, next: number, vacated: Tile, left: number) {
    this.#stage = stage;
    this.#slide = slide;
    this.#vacated = vacated;
    this.#left = left;
    this.#back = stage.movers.wake(cell, covered(vacated, slide));
    this.#front = stage.movers.wake(next, covered(stage.grid.tile(next), slide));
    this.#cover();
    for (const mover of [this.#back, this.#front]) Object.assign(mover.before, mover.now);
    this.#back.push = this;
    // The cell in front only has to stay awake.
    this.#front.push = { step: (): boolean => true, cancel: (): void => this.cancel() };
  }

  step(): boolean {
    const stage = this.#stage;
    const { dx, dy } = this.#slide;
    const { x, y } = this.#back.place;
    const share = (this.#ticks + 1) / TICKS_PER_CELL;
    if (this.#ticks === TICKS_PER_CELL) this.#arrive();
    else if (!this.#front.held && !stage.isOccupied(x + dx * share, y + dy * share)) {
      this.#ticks++;
      this.#cover();
    }
    return true;
  }

  /** Takes the block away. Each cell is partly open, so it can't be left in either without burying someone. */
  cancel(): void {
    const { movers, grid } = this.#stage;
    movers.replace(this.#back.cell, this.#vacated);
    movers.replace(this.#front.cell, grid.tile(this.#front.cell));
  }

  #arrive(): void {
    const { movers, grid } = this.#stage;
    const { cell } = this.#front;
    const ground = grid.tile(cell);
    movers.replace(this.#back.cell, this.#vacated);
    movers.replace(cell, covered(ground, this.#slide));
    slideOn(this.#stage, this.#slide, cell, ground, this.#left);
  }

  #cover(): void {
    const { dx, dy } = this.#slide;
    const share = this.#ticks / TICKS_PER_CELL;
    const forward = dx + dy > 0;
    const low = (forward ? this.#back : this.#front).now;
    const high = (forward ? this.#front : this.#back).now;
    low.pushAxis = high.pushAxis = dx ? 'x' : 'y';
    low.pushFrom = high.pushTo = forward ? share : 1 - share;
    this.#stage.grid.pose(this.#back.cell, this.#back.now);
    this.#stage.grid.pose(this.#front.cell, this.#front.now);
  }
}

/** A cell's tile with the block in it. */
function covered(ground: Tile, { block, roofHeight }: Slide): Tile {
  return { ...ground, ...block, ...(ground.ceiling === 'sky' && { roofHeight }) };
}

function slideOn(stage: Stage, slide: Slide, cell: number, vacated: Tile, cells: number): boolean {
  const { grid, movers } = stage;
  const { x, y } = grid.placeOf(cell);
  const next = grid.indexAt(x + slide.dx, y + slide.dy);
  const { solid, slab, floor, ceiling } = grid.shapeAt(x + slide.dx, y + slide.dy);
  if (cells < 1 || solid || slab || floor > slide.highest || ceiling <= floor) return false;
  if (movers.byCell.has(cell) || movers.byCell.has(next) || grid.tile(next).lift) return false;
  grid.pinDoors(cell);
  grid.pinDoors(next);
  new PushDrive(stage, slide, cell, next, vacated, cells - 1);
  return true;
}

/** Pushes the wall in a cell away from one of its faces. */
export function pushWall(stage: Stage, cell: number, face: Face): void {
  const { grid } = stage;
  const { player } = stage.walker;
  const event = grid.describe(cell);
  const { wall, kind, decals, tag, push = 0, ...ground } = event.tile;
  const slide: Slide = {
    dx: face === 'west' ? 1 : face === 'east' ? -1 : 0,
    dy: face === 'north' ? 1 : face === 'south' ? -1 : 0,
    block: { wall, kind, decals, tag },
    roofHeight: grid.shapeUnder(event).roof,
    highest: Math.max(ground.floorHeight ?? 0, player.z) + STEP,
  };
  // Where the wall's tile names no floor or ceiling, those in front of it carry on into the opening.
  const { floor, ceiling } = grid.tile(grid.indexAt(event.x - slide.dx, event.y - slide.dy)) ?? {};
  if (slideOn(stage, slide, cell, { floor, ceiling, ...ground }, push)) stage.events.post('push', event);
}
