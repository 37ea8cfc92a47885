// Apart from the art itself, so that a game with art of its own never downloads ours.

const NAMES = [
  'brick',
  'banner',
  'stone',
  'moss',
  'blue-tile',
  'marble',
  'column',
  'gold',
  'wood',
  'metal',
  'door',
  'jamb',
  'grate',
  'floor',
  'ceiling',
  'missing',
  'barrel',
  'pillar',
  'lamp',
  'key',
  'figure',
  'sky',
] as const;

export type BuiltinName = (typeof NAMES)[number];

export const BUILTIN_NAMES: readonly string[] = NAMES;
