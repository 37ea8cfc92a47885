// Applies a brush to an area of a design.
import { builtinTexture } from '../../../art/textures.ts';
import { type Level, LIMITS, type Tile } from '../../../index.ts';
import { type Area, type Cell, coverOf, flood, indexOf } from './area.ts';
import { type Brush, eraseTile, type Layer, paintTile, regionKey, surfacesOf, usualTiles } from './brush.ts';
import { type Design, keyOf } from './design.ts';
import type { Thing, Things } from './patch.ts';
import { canStandAt, tileAt } from './standing.ts';

const LISTS: Partial<Record<Layer, Things>> = { sprite: 'sprites', light: 'lights' };

/** Throws a `RangeError` for the user if the level can't take it. A wall never covers the start. */
export function paint(design: Design, brush: Brush, area: Area): void {
  const { level } = design;
  const { layer } = brush;
  if (layer === 'erase') {
    for (const each of ['wall', 'sprite', 'light'] as const) erase(design, each, area);
    return;
  }
  for (const surface of surfacesOf(brush)) needTexture(design, surface);
  if (layer === 'ceiling' && brush.ceiling === 'sky' && level.sky === undefined) addSky(design);
  const { open } = usualTiles(level);
  if (layer === 'sprite') scatter(design, 'sprites', brush.sprite, area);
  else if (layer === 'light') scatter(design, 'lights', brush.light, area);
  else if (layer === 'door' && !brush.door.axis) hangDoors(design, brush, area, open);
  else if (layer !== 'start') {
    const spared = layer === 'wall' ? indexOf(level, level.start) : -1;
    design.setTiles(area, (tile) => paintTile(brush, tile, open), spared);
  }
}

/** Takes one layer's things out of an area. */
export function erase(design: Design, layer: Layer, area: Area): void {
  const list = LISTS[layer];
  if (list) {
    if (design.level[list].length > 0) design.removeThings(list, coverOf(design.level, area));
  } else if (layer !== 'start') {
    const { open } = usualTiles(design.level);
    design.setTiles(area, (tile) => eraseTile(layer, tile, open));
  }
}

export function placeStart(design: Design, cell: Cell, heading: number): void {
  if (!canStandAt(design.level, cell)) throw new RangeError('The start must be on an open cell.');
  const start = { x: cell.x + 0.5, y: cell.y + 0.5, heading };
  if (keyOf(start) !== keyOf(design.level.start)) design.setFields({ start });
}

export function fillArea(level: Level, layer: Layer, from: Cell): Area {
  const key = regionKey(layer, tileAt(level, from) ?? {});
  return flood(
    level,
    from,
    Uint8Array.from(level.tiles, (tile) => Number(regionKey(layer, tile) === key)),
  );
}

function needTexture(design: Design, name: string): void {
  if (name === 'sky' || design.level.textures.has(name)) return;
  const texture = design.added.get(name) ?? builtinTexture(name);
  if (texture) design.addTexture(name, texture);
}

function addSky(design: Design): void {
  const sky = builtinTexture('sky');
  if (sky && !design.level.textures.has('sky')) design.addTexture('sky', sky);
  design.setFields({ sky: 'sky' });
}

/** One thing in the middle of each open cell, in place of any that was there. */
function scatter(design: Design, list: Things, model: object, area: Area): void {
  const { level } = design;
  const items = new Map<number, Thing>();
  area((start, end) => {
    // Stopping just past the limit leaves `addThings` to refuse, without first filling a huge map.
    for (let index = start; index < end && items.size <= LIMITS[list]; index++) {
      const middle = { x: (index % level.width) + 0.5, y: Math.floor(index / level.width) + 0.5 };
      if (canStandAt(level, middle)) items.set(index, { ...model, ...middle });
    }
  });
  design.removeThings(list, (thing) => items.has(indexOf(level, thing)));
  design.addThings(list, [...items.values()]);
}

/** Gives each door the axis between the walls beside it now, so that later edits don't turn it. */
function hangDoors(design: Design, brush: Brush, area: Area, open: Tile): void {
  const { level } = design;
  const closesOff = (index: number): number => {
    const tile = level.tiles[level.cells[index]];
    return Number(tile?.wall !== undefined || tile?.door !== undefined);
  };
  const alongY: number[] = [];
  area((start, end) => {
    for (let index = start; index < end; index++) {
      const across = closesOff(index - 1) + closesOff(index + 1);
      if (closesOff(index - level.width) + closesOff(index + level.width) > across) alongY.push(index);
    }
  });
  const hang = (axis: 'x' | 'y', where: Area): void =>
    design.setTiles(where, (tile) => paintTile({ ...brush, door: { ...brush.door, axis } }, tile, open));
  hang('x', area);
  hang('y', (visit) => {
    for (const index of alongY) visit(index, index + 1);
  });
}
