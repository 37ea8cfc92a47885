// What lies in each cell, as layers and objects are laid one on another. Cells with the same stack share it, so the
// cost in memory is one number a cell.
import { checkCount } from '../build/map.ts';
import { Fault } from '../report.ts';
import type { Box } from './layers.ts';
import type { MapObject } from './objects.ts';
import type { Placed, Properties, Role } from './properties.ts';
import type { TileUse } from './tilesets.ts';

/** Cells that all objects together may cover. */
const MOST_COVERED = 2 ** 26;

/** One thing in a stack. */
export class Coat {
  readonly role: Exclude<Role, Placed>;
  readonly tile: TileUse | undefined;
  readonly properties: Properties;
  /** From a stack to the one that has this coat on top of it. */
  readonly onto = new Map<number, number>();

  constructor(role: Coat['role'], tile: TileUse | undefined, properties: Properties) {
    this.role = role;
    this.tile = tile;
    this.properties = properties;
  }
}

export class Stacks {
  /** Stack 0 is the empty one. */
  readonly cells: Uint16Array;
  private readonly box: Box;
  private readonly tops: { coat: Coat; below: number }[] = [];
  private covered = 0;

  constructor(box: Box) {
    this.box = box;
    this.cells = new Uint16Array(box.width * box.height);
  }

  lay(coat: Coat, x: number, y: number): void {
    const cell = y * this.box.width + x;
    const below = this.cells[cell];
    let stack = coat.onto.get(below);
    if (stack === undefined) {
      stack = this.tops.push({ coat, below });
      checkCount('tiles', stack + 1);
      coat.onto.set(below, stack);
    }
    this.cells[cell] = stack;
  }

  /** On each cell whose middle the object covers, and always on the one under its own middle. */
  cover(coat: Coat, { x, y, width, height, rotation }: MapObject): void {
    const turned = Math.round(rotation / 90) % 2 !== 0;
    const span = (centre: number, size: number, limit: number): [number, number] => [
      Math.max(0, Math.min(Math.floor(centre), Math.ceil(centre - size / 2 - 0.5))),
      Math.min(limit, Math.max(Math.floor(centre) + 1, Math.ceil(centre + size / 2 - 0.5))),
    ];
    const [left, right] = span(x, turned ? height : width, this.box.width);
    const [top, bottom] = span(y, turned ? width : height, this.box.height);
    if (right <= left || bottom <= top) return;
    this.covered += (right - left) * (bottom - top);
    if (this.covered > MOST_COVERED) throw new Fault('too-large', `The objects cover more than ${MOST_COVERED} cells.`);
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) this.lay(coat, column, row);
  }

  /** Whether more than a few gates' worth of the border is not wall, as in a map of open country. */
  hasOpenEdge(): boolean {
    const { width, height } = this.box;
    const border = [
      ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
      ...Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]),
    ].flat();
    const open = border.filter((cell) => !this.coatsOf(this.cells[cell]).some(({ role }) => role === 'wall'));
    return open.length > border.length / 4;
  }

  /** From the bottom up, and at most the top `most`. */
  coatsOf(stack: number, most = 64): Coat[] {
    const coats: Coat[] = [];
    for (let at = stack; at > 0 && coats.length < most; at = this.tops[at - 1].below)
      coats.push(this.tops[at - 1].coat);
    return coats.reverse();
  }
}
