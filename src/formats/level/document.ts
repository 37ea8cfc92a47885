// A level file after JSON.parse, once it has passed the schema.
import type { Fog, Light, Sprite, Tile } from '../../world/level.ts';

export const VERSION = 1;

/** The fields of a tile that `defaults` can give. */
export const INHERITED = [
  'floor',
  'ceiling',
  'floorHeight',
  'ceilingHeight',
  'roofHeight',
  'lower',
  'upper',
  'ambient',
] as const;
type Inherited = (typeof INHERITED)[number];

/** Null takes a default away. */
export type Defaults = { [Field in Inherited]?: Tile[Field] | null };

export interface LegendEntry extends Omit<Tile, Inherited>, Defaults {
  /** The heading of a player who starts in the middle of this cell. */
  start?: number;
  sprite?: Omit<Sprite, 'x' | 'y'>;
  light?: Omit<Light, 'x' | 'y'>;
}

export interface TextureEntry {
  /** Paths or data URLs, or one built-in texture's name. */
  image: string | string[];
  columns?: number;
  rows?: number;
  fps?: number;
  directions?: 1 | 8;
  glow?: number | string | string[];
}

export interface LevelDocument {
  version: number;
  name?: string;
  map: string[];
  symbolLength?: number;
  defaults?: Defaults;
  /** A string is a wall's surface. */
  legend?: Record<string, string | LegendEntry>;
  start?: { x: number; y: number; heading?: number };
  sprites?: Sprite[];
  lights?: Light[];
  textures?: Record<string, string | TextureEntry>;
  sky?: string | null;
  fog?: Fog;
  ambient?: string;
  sideShade?: number;
}

export const DEFAULTS: Defaults = { floor: 'floor', ceiling: 'ceiling' };

const WALLS = ['brick', 'moss', 'blue-tile', 'marble', 'gold', 'stone', 'wood', 'metal', 'banner'];

/** What a symbol means when the level's legend does not say. Levels rely on it, so entries can only be added. */
export const DEFAULT_LEGEND: Record<string, LegendEntry> = {
  '.': {},
  ' ': {},
  0: {},
  '#': { wall: 'brick' },
  ...Object.fromEntries(WALLS.map((wall, i) => [i + 1, i ? { wall, kind: i + 1 } : { wall }])),
  ...Object.fromEntries([...'NESW'].map((symbol, i) => [symbol, { start: i * 90 }])),
  '@': { start: 0 },
  D: { door: { texture: 'door', jamb: 'jamb' } },
  G: { door: { texture: 'door', jamb: 'jamb', key: 'gold' } },
  P: { wall: 'brick', push: 2 },
  '-': { panel: { texture: 'grate', axis: 'x' } },
  '|': { panel: { texture: 'grate', axis: 'y' } },
  '~': { ceiling: 'sky' },
  b: { sprite: { texture: 'barrel', solid: true } },
  f: { sprite: { texture: 'figure', heading: 180, solid: true } },
  i: { sprite: { texture: 'pillar', solid: true } },
  k: { sprite: { texture: 'key', key: 'gold' } },
  l: { sprite: { texture: 'lamp' }, light: { z: 0.7, color: '#ffd9a0', intensity: 0.6 } },
};
