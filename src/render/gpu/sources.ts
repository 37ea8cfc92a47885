import bare from '../../../shaders/bare.glsl?raw';
import batch from '../../../shaders/batch.glsl?raw';
import canvas from '../../../shaders/canvas.glsl?raw';
import cast from '../../../shaders/cast.glsl?raw';
import copy from '../../../shaders/copy.glsl?raw';
import exact from '../../../shaders/exact.glsl?raw';
import fixed from '../../../shaders/fixed.glsl?raw';
import frame from '../../../shaders/frame.glsl?raw';
import light from '../../../shaders/light.glsl?raw';
import lists from '../../../shaders/lists.glsl?raw';
import plane from '../../../shaders/plane.glsl?raw';
import project from '../../../shaders/project.glsl?raw';
import regions from '../../../shaders/regions.glsl?raw';
import shade from '../../../shaders/shade.glsl?raw';
import slab from '../../../shaders/slab.glsl?raw';
import sprite from '../../../shaders/sprite.glsl?raw';
import stripe from '../../../shaders/stripe.glsl?raw';
import texture from '../../../shaders/texture.glsl?raw';
import tone from '../../../shaders/tone.glsl?raw';
import vertex from '../../../shaders/vertex.glsl?raw';
import walk from '../../../shaders/walk.glsl?raw';
import wall from '../../../shaders/wall.glsl?raw';
import { declareNumbers } from './numbers.ts';

export type Stage = 'cast' | 'stripe' | 'shade' | 'copy' | 'bare' | 'exact';

const VERSION = '#version 300 es';
const FILES: Record<Stage, string[]> = {
  cast: [project, walk, slab, cast],
  stripe: [project, texture, light, stripe],
  shade: [project, texture, light, batch, tone, sprite, wall, plane, shade],
  copy: [copy, canvas],
  bare: [project, bare, canvas],
  exact: [exact],
};
/** The vertex shaders of the stages that don't cover their whole target. */
const OUTLINES: Partial<Record<Stage, string>> = { stripe: lists, bare: regions };

/** A stage's vertex and fragment shaders. `tableBits` is log2 of the width that tables are folded to. */
export function sourcesOf(stage: Stage, features: number, tableBits: number): [string, string] {
  const precisions = ['float', 'int', 'isampler2D', 'usampler2D', 'isampler2DArray'].map(
    (type) => `precision highp ${type};`,
  );
  const header = [VERSION, ...precisions, `#define FEATURES ${features}`, `#define TABLE_BITS ${tableBits}`];
  return [
    [...header, ...declareNumbers('out'), frame, OUTLINES[stage] ?? vertex].join('\n'),
    [...header, ...declareNumbers('in'), frame, fixed, ...FILES[stage]].join('\n'),
  ];
}
