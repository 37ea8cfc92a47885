import { type Faults, type Path, quote } from './faults.ts';
import { color, LEVEL_SCHEMA, type Schema, surface } from './schema.ts';

/** Each texture name that a level uses, and the first place that does. */
export type Uses = Map<string, Path>;

const NOUNS = {
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
  array: 'a list',
  object: 'an object',
};

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function expected(schema: Schema): string {
  const { anyOf, type = 'null', minimum, maximum } = schema;
  const choices = anyOf?.map(expected) ?? schema.enum?.map(quote);
  if (choices) return choices.join(' or ');
  if (schema === color) return 'a colour, #rrggbb or #rrggbbaa';
  if (minimum === undefined) return NOUNS[type];
  return `${NOUNS[type]} from ${minimum} ${maximum === undefined ? 'up' : `to ${maximum}`}`;
}

/** Looks at the value itself, not at what it holds. */
function fits(value: unknown, { type, pattern, minimum = -Infinity, maximum = Infinity, ...schema }: Schema): boolean {
  if (schema.enum) return schema.enum.includes(value);
  if (typeof value !== 'number') return type === typeOf(value) && (!pattern || RegExp(pattern).test(value as string));
  const typed = type === 'integer' ? Number.isInteger(value) : type === 'number' && Number.isFinite(value);
  return typed && value >= minimum && value <= maximum;
}

/** Checks a value against the schema, and lists the textures that it names. */
export function validate(
  value: unknown,
  faults: Faults,
  uses: Uses,
  schema: Schema = LEVEL_SCHEMA,
  path: Path = [],
): void {
  if (faults.full) return;
  const match = (schema.anyOf ?? [schema]).find((choice) => fits(value, choice));
  const descend = (child: unknown, childSchema: Schema, key: string | number): void =>
    validate(child, faults, uses, childSchema, [...path, key]);

  if (!match) {
    faults.error('bad-value', path, `must be ${expected(schema)}, not ${quote(value)}`);
  } else if (match === surface) {
    const name = value as string;
    const openSky = name === 'sky' && path.at(-1) === 'ceiling';
    if (name[0] === '#') validate(name, faults, uses, color, path);
    else if (!openSky && !uses.has(name)) uses.set(name, path);
  } else if (Array.isArray(value)) {
    const { items = {}, minItems = 0, maxItems = 0 } = match;
    if (value.length < minItems) faults.error('bad-value', path, 'is empty');
    if (value.length > maxItems) faults.error('too-large', path, `has ${value.length} items; the limit is ${maxItems}`);
    else for (const [i, item] of value.entries()) descend(item, items, i);
  } else if (match.type === 'object') {
    const { properties = {}, required = [], additionalProperties, maxProperties = Infinity } = match;
    const fields = value as Record<string, unknown>;
    const keys = Object.keys(fields);
    if (keys.length > maxProperties)
      faults.error('too-large', path, `has ${keys.length} items; the limit is ${maxProperties}`);
    else
      for (const key of keys) {
        const field = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
        if (fields[key] === undefined || faults.full) continue;
        if (field) descend(fields[key], field, key);
        else
          faults.error('unknown-field', [...path, key], 'is not a known field', {
            unknown: [key, Object.keys(properties)],
          });
      }
    for (const key of required)
      if (fields[key] === undefined) faults.error('missing-field', [...path, key], 'is missing');
  }
}
