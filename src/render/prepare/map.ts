import type { Scene } from '../../world/scene.ts';
import type { Frame } from '../frame.ts';
import * as L from '../layout.ts';
import { reserve } from '../table.ts';
import { type Atlas, momentOf } from './atlas.ts';
import { SLOT_WORDS, SlotWriter } from './slots.ts';

/** Keeps a frame's cells and slots in step with the world, touching only what changed. */
export class MapTables {
  /** What the slots need. It only grows, since each new set costs a compilation. */
  features = 0;
  /** Whether any tile has its own share of the ambient light. */
  shaded = false;
  readonly #frame: Frame;
  readonly #writer: SlotWriter;
  #seenCells = -1;
  #seenSlots = -1;
  /** The slot whose heights and planes the others are compared with. */
  #typical = 0;
  readonly #typicalHeights = new Int32Array(2);
  readonly #animated: number[] = [];
  #isAnimated = new Uint8Array(0);
  readonly #moments: number[] = [];

  constructor(frame: Frame, atlas: Atlas) {
    this.#frame = frame;
    this.#writer = new SlotWriter(atlas);
  }

  update(scene: Scene, flat: boolean, repack: boolean): void {
    const writer = this.#writer;
    writer.time = scene.time;
    writer.words = reserve(this.#frame.slots, scene.tiles.length * SLOT_WORDS);
    this.#followCells(scene);
    if (repack || flat !== writer.flat || !scene.slotChanges.reaches(this.#seenSlots)) {
      writer.flat = flat;
      this.#writeAll(scene);
    } else {
      for (let i = this.#seenSlots; i < scene.slotChanges.count; i++) this.#write(scene, scene.slotChanges.at(i));
      if (this.#animationsMoved(scene.time))
        for (let i = 0; i < this.#animated.length; i++) this.#write(scene, this.#animated[i]);
    }
    this.#seenSlots = scene.slotChanges.count;
  }

  #followCells({ cells, cellChanges, width, height }: Scene): void {
    const frame = this.#frame;
    frame.mapWidth = width;
    frame.mapHeight = height;
    if (!cellChanges.reaches(this.#seenCells)) frame.cells.replace(cells);
    else
      for (let i = this.#seenCells; i < cellChanges.count; i++)
        frame.cells.touch(cellChanges.at(i), cellChanges.at(i) + 1);
    this.#seenCells = cellChanges.count;
  }

  #animationsMoved(time: number): boolean {
    const { animations } = this.#writer;
    let moved = false;
    for (let i = 0; i < animations.length; i++) {
      const moment = momentOf(animations[i], time);
      if (moment !== this.#moments[i]) moved = true;
      this.#moments[i] = moment;
    }
    return moved;
  }

  #writeAll(scene: Scene): void {
    const frame = this.#frame;
    const writer = this.#writer;
    this.features = writer.animations.length = this.#moments.length = 0;
    frame.summit = -L.SKY;
    this.#typical = Math.max(
      scene.shapes.findIndex((shape) => !shape.solid),
      0,
    );
    writer.write(this.#typical, scene.tiles[this.#typical], scene.shapes[this.#typical]);
    const at = this.#typical * SLOT_WORDS;
    this.#typicalHeights.set(writer.words.subarray(at + 1, at + 3));
    [frame.floorAddress, frame.floorSize, frame.ceilingAddress, frame.ceilingSize] = writer.words.subarray(
      at + L.SLOT_PLANES * 4,
    );
    for (let slot = 0; slot < scene.tiles.length; slot++) this.#write(scene, slot);
    frame.slots.touchAll();
  }

  #write(scene: Scene, slot: number): void {
    const frame = this.#frame;
    const writer = this.#writer;
    const { words } = writer;
    const tile = scene.tiles[slot];
    const at = slot * SLOT_WORDS;
    writer.write(slot, tile, scene.shapes[slot]);
    frame.slots.touch(at, at + SLOT_WORDS);
    frame.summit = Math.max(frame.summit, writer.summit);
    if (tile.ambient !== undefined) this.shaded = true;
    if (writer.animated) this.#noteAnimated(slot);

    // The sky over a wall matters only if there is sky over a cell that can be stood in.
    const solid = (words[at] & L.IS_SOLID) !== 0;
    this.features |= solid && !(writer.features & L.HAS_LAYERS) ? writer.features & ~L.HAS_LISTS : writer.features;
    if (solid && !tile.push) return;
    const planes = at + L.SLOT_PLANES * 4;
    if (words[at + 1] !== this.#typicalHeights[0] || words[at + 2] !== this.#typicalHeights[1])
      this.features |= L.HAS_LISTS;
    if (words[planes] !== frame.floorAddress || words[planes + 2] !== frame.ceilingAddress)
      this.features |= L.HAS_CELL_PLANES;
  }

  #noteAnimated(slot: number): void {
    if (this.#isAnimated.length === 0) this.#isAnimated = new Uint8Array(1 << 16);
    if (!this.#isAnimated[slot]) this.#animated.push(slot);
    this.#isAnimated[slot] = 1;
  }
}
