// The built-in textures. Each is painted when it is first asked for.
import { BUILTIN_NAMES, type BuiltinName } from './names.ts';
import { type Brush, type Picture, paint } from './paint.ts';
import { figure, lampGlass, SPRITES } from './sprites.ts';
import { SKY_HEIGHT, SKY_WIDTH, SURFACES, sky } from './surfaces.ts';

/** It has the shape of a level's `Texture`. */
export interface BuiltinTexture {
  frames: Picture[];
  directions?: 8;
  glow?: Picture[];
  builtin: string;
}

const BRUSHES: Record<string, Brush> = { ...SURFACES, ...SPRITES } satisfies Record<
  Exclude<BuiltinName, 'figure' | 'sky'>,
  Brush
>;

const painted = new Map<string, BuiltinTexture>();

function paintTexture(name: string): Omit<BuiltinTexture, 'builtin'> {
  if (name === 'sky') return { frames: [paint(sky, SKY_WIDTH, SKY_HEIGHT)] };
  if (name === 'figure') return { frames: Array.from({ length: 8 }, (_, view) => paint(figure(view))), directions: 8 };
  const frames = [paint(BRUSHES[name])];
  return name === 'lamp' ? { frames, glow: [paint((x, y) => [lampGlass(x, y) ? 0xffffff : 0, 0])] } : { frames };
}

/** Every caller gets the same object, which must not be changed. */
export function builtinTexture(name: string): BuiltinTexture | undefined {
  if (BUILTIN_NAMES.includes(name) && !painted.has(name)) painted.set(name, { ...paintTexture(name), builtin: name });
  return painted.get(name);
}
