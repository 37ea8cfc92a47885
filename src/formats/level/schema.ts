// What a level file may hold, as the small part of JSON Schema that validate.ts reads. docs/level.schema.json is
// this with descriptions, and a test keeps the two equal.
import { LIMITS } from '../../world/limits.ts';
import { VERSION } from './document.ts';

export interface Schema {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object';
  /** Choices, each of another type. */
  anyOf?: Schema[];
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  maxProperties?: number;
  additionalProperties?: Schema | false;
}
type Fields = Record<string, Schema>;

const number = (minimum: number, maximum: number): Schema => ({ type: 'number', minimum, maximum });
const integer = (minimum: number, maximum: number): Schema => ({ type: 'integer', minimum, maximum });
const oneOf = (...values: unknown[]): Schema => ({ enum: values });
const either = (...anyOf: Schema[]): Schema => ({ anyOf });
const nullable = (schema: Schema): Schema => either(...(schema.anyOf ?? [schema]), { type: 'null' });
const list = (items: Schema, minItems: number, maxItems: number): Schema => ({
  type: 'array',
  items,
  minItems,
  maxItems,
});
const table = (additionalProperties: Schema): Schema => ({
  type: 'object',
  additionalProperties,
  maxProperties: 65_536,
});
const object = (required: Fields, optional?: Fields): Schema => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});
const eachFace = (schema: Schema): Fields => ({ north: schema, east: schema, south: schema, west: schema });

export const MAX_FRAMES = 65_536;
export const color: Schema = { type: 'string', pattern: '^#([0-9a-fA-F]{2}){3,4}$' };
/** The validator knows this one by identity, and lists where it is used. */
export const surface: Schema = { type: 'string' };

const text: Schema = { type: 'string' };
const flag: Schema = { type: 'boolean' };
const anyNumber: Schema = { type: 'number' };
const positive: Schema = { type: 'number', minimum: 0 };
const share = number(0, 1);
const height = number(-LIMITS.height, LIMITS.height);
const size = number(0, LIMITS.height);
const place = { x: anyNumber, y: anyNumber };
const faces = either(surface, object(eachFace(surface)));
const images = list(text, 1, MAX_FRAMES);

const defaults: Fields = {
  floor: nullable(surface),
  ceiling: nullable(surface),
  floorHeight: nullable(height),
  ceilingHeight: nullable(height),
  roofHeight: nullable(height),
  lower: nullable(faces),
  upper: nullable(faces),
  ambient: nullable(share),
};

const sprite: Fields = {
  z: height,
  width: size,
  height: size,
  heading: anyNumber,
  frame: integer(0, MAX_FRAMES),
  solid: flag,
  radius: size,
  glow: share,
  key: text,
  tag: text,
};

const light: Fields = {
  z: height,
  color,
  radius: number(0, LIMITS.lightRadius),
  intensity: number(0, 4),
  flicker: share,
};

const textured = { texture: surface };

export const legendEntry = object(
  {},
  {
    wall: faces,
    push: integer(0, LIMITS.mapSide),
    door: object(textured, {
      jamb: surface,
      axis: oneOf('x', 'y'),
      motion: oneOf('slide', 'split', 'rise'),
      key: text,
      wait: positive,
    }),
    panel: object(
      { ...textured, axis: oneOf('x', 'y', 'nw-se', 'ne-sw') },
      { offset: share, height: number(0, 2 * LIMITS.height), solid: flag },
    ),
    kind: { type: 'integer', minimum: 0 },
    ...defaults,
    decals: object({}, eachFace(object(textured, { z: height, height: size }))),
    lift: object({ to: height }, { speed: number(0.001, 16), wait: positive }),
    tag: text,
    start: anyNumber,
    sprite: object(textured, sprite),
    light: object({}, light),
  },
);

const texture = object(
  { image: either(text, images) },
  {
    columns: integer(1, 256),
    rows: integer(1, 256),
    fps: positive,
    directions: oneOf(1, 8),
    glow: either(share, text, images),
  },
);

export const LEVEL_SCHEMA = object(
  { version: oneOf(VERSION), map: list(text, 1, LIMITS.mapSide) },
  {
    $schema: text,
    name: text,
    symbolLength: integer(1, 3),
    defaults: object({}, defaults),
    legend: table(either(surface, legendEntry)),
    start: object(place, { heading: anyNumber }),
    sprites: list(object({ ...place, ...textured }, sprite), 0, LIMITS.sprites),
    lights: list(object(place, light), 0, LIMITS.lights),
    textures: table(either(text, texture)),
    sky: nullable(surface),
    fog: object({ color, end: positive }, { start: positive }),
    ambient: color,
    sideShade: share,
  },
);
