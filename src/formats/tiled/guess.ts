// Tiled has no notion of a wall or a start. These are the guesses for a map that does not name its own.
import { checkCount } from '../build/map.ts';
import { listOf, quote } from '../report.ts';
import { type Box, eachTile, type Layer } from './layers.ts';
import type { MapObject } from './objects.ts';
import { ID_MASK, type TileUse } from './tilesets.ts';

export interface WallGuess {
  /** Completes "so the walls are taken to be…". */
  what: string;
  layer?: Layer;
  isWall(layer: Layer, gid: number): boolean;
}

/** What a layer holds, by gid without flips. */
export interface Census {
  layer: Layer;
  counts: Map<number, number>;
  onBorder: Set<number>;
  total: number;
}

const WALL_WORDS = /wall|colli|solid|block|obstacle/i;
const SOLID_PROPERTIES = ['solid', 'wall', 'collides', 'collision', 'collidable', 'blocked'];
/** A layer that covers more of the map than this is ground. */
const NEARLY_FULL = 0.9;

export function takeCensus(layer: Layer, box: Box): Census {
  const census: Census = { layer, counts: new Map(), onBorder: new Set(), total: 0 };
  let [current, run] = [0, 0];
  const endRun = (): void => {
    if (run > 0) checkCount('tiles', census.counts.set(current, (census.counts.get(current) ?? 0) + run).size);
    census.total += run;
    run = 0;
  };
  eachTile(layer, box, (gid, x, y) => {
    if ((gid & ID_MASK) !== current) endRun();
    current = gid & ID_MASK;
    run++;
    if (x === 0 || y === 0 || x === box.width - 1 || y === box.height - 1) census.onBorder.add(current);
  });
  endRun();
  return census;
}

/** `censuses` are those of the tile layers that are floors or have no role. */
export function guessWalls(censuses: Census[], layers: Layer[], box: Box, tileOf: (gid: number) => TileUse): WallGuess {
  const whole = (layers: Layer[]): WallGuess => ({
    what: `layer ${listOf(layers.map(({ name }) => quote(name)))}`,
    layer: layers[0],
    isWall: (layer) => layers.includes(layer),
  });
  const sparse = censuses.filter(({ total }) => total > 0 && total <= NEARLY_FULL * box.width * box.height);
  const isUsable = (layer: Layer): boolean => layer.chunks.length === 0 || sparse.some((each) => each.layer === layer);
  const named = layers.filter((layer) => !layer.role && WALL_WORDS.test(layer.name) && isUsable(layer));
  if (named.length > 0) return whole(named);

  const isSolid = (gid: number): boolean => {
    const { collides, properties } = tileOf(gid);
    return collides || SOLID_PROPERTIES.some((name) => /^(?:true|1)$/i.test(properties?.text(name) ?? ''));
  };
  if (censuses.some(({ counts }) => [...counts.keys()].some(isSolid))) {
    return { what: 'the tiles that their tileset marks as solid', isWall: (_, gid) => isSolid(gid) };
  }

  // Whatever lies on top of another layer is likelier to be walls than the lowest one is.
  const unnamed = sparse.filter(({ layer }) => !layer.role);
  const upper = unnamed.filter((census) => census !== censuses[0]);
  const raised = sparse.filter((census) => census !== censuses[0]);
  const [fullest] = ([upper, raised, unnamed].find((each) => each.length > 0) ?? []).sort((a, b) => b.total - a.total);
  if (fullest) return whole([fullest.layer]);

  const top = censuses.findLast(({ total }) => total > 0);
  if (!top || top.counts.size === 1) return { what: 'none of its tiles, which are all alike', isWall: () => false };
  const floor = floorOf(top);
  return {
    what: `all tiles of layer ${quote(top.layer.name)} but tile ${tileOf(floor).id}, which looks like its floor`,
    layer: top.layer,
    isWall: (layer, gid) => layer === top.layer && (gid & ID_MASK) !== floor,
  };
}

/** The commonest tile, unless a fairly common one keeps off the border, as the floor of a walled map does. */
function floorOf({ counts, onBorder, total }: Census): number {
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return (ranked.find(([gid, count]) => !onBorder.has(gid) && count >= total / 10) ?? ranked[0])[0];
}

/** The object whose name or class comes closest to saying that it is the start. */
export function guessStart(objects: MapObject[]): MapObject | undefined {
  const likely = objects.filter(({ label }) => !/enem|monster|item/i.test(label));
  for (const word of [/player|hero/i, /start/i, /spawn/i]) {
    const found = likely.find(({ label }) => word.test(label));
    if (found) return found;
  }
  return undefined;
}
