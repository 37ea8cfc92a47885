import { doubled, RENDERERS } from './plan.ts';

const ownCost = (scene, atMost) => RENDERERS.map((one) => ({ of: [scene, one], to: ['tutorial', one], atMost }));

/** Ratios of medians: `of` ÷ `to`, each a scene and a subject. A limit is one number, or one for each driver. */
const RATIOS = [
  { of: ['tutorial', 'per-pixel'], to: ['tutorial', 'gpu'], atLeast: 3 },
  { of: ['tutorial', 'gpu'], to: ['tutorial', 'fill'], atMost: 3 },
  { of: ['tutorial', 'gpu'], to: ['tutorial', 'three'], atMost: { llvmpipe: 1, swiftshader: 1.5 } },
  { of: ['tutorial', 'cpu'], to: ['tutorial', 'three'], atMost: { swiftshader: 1 } },
  { of: ['tutorial', 'cpu'], to: ['tutorial', 'three'], atMost: { swiftshader: 0.5 } },
  { of: ['city', 'gpu'], to: ['city', 'three'], atMost: 0.33 },
  ...ownCost('plain', 1.5),
  ...ownCost('crowd', 2),
  ...ownCost('showcase', 4),
  ...ownCost('showcase', 3),
];

const atMost = (limit, unit = '') => ({ goal: `≤ ${limit}${unit}`, holds: (value) => value <= limit });
const atLeast = (limit) => ({ goal: `≥ ${limit}`, holds: (value) => value >= limit });
const under = (limit, unit = '') => ({ goal: `< ${limit}${unit}`, holds: (value) => value < limit });

function ratioTarget({ of, to, ...limits }, driver, msOf) {
  const limit = limits.atMost?.[driver] ?? limits.atMost;
  if (typeof limit === 'object') return [];
  return {
    name: of[0] === to[0] ? `${of[0]}: ${of[1]} ÷ ${to[1]}` : `${of[1]}: ${of[0]} ÷ ${to[0]}`,
    value: msOf(...of) / msOf(...to),
    ...(limits.atLeast ? atLeast(limits.atLeast) : atMost(limit)),
  };
}

/** `{ name, goal, value, digits, met }` for each target that one driver's run has the figures for. */
export function judge({ driver, size, medians, loops = [], thread, memory, download }) {
  const msOf = (scene, subject, at = size) =>
    medians.find((row) => row.scene === scene && row.subject === subject && row.size === at)?.ms;
  return [
    ...RATIOS.flatMap((ratio) => ratioTarget(ratio, driver, msOf)),
    ...RENDERERS.map((renderer) => ({
      name: `${renderer}: 4 times the pixels ÷ tutorial`,
      value: msOf('tutorial', renderer, doubled(size)) / msOf('tutorial', renderer),
      ...atMost(4.2),
    })),
    { name: 'showcase: main thread on gpu ÷ cpu', value: thread / msOf('showcase', 'cpu'), digits: 3, ...under(0.1) },
    ...loops.flatMap(({ scene, renderer, bytes, reads }) => [
      { name: `${scene}, ${renderer}: bytes allocated a frame`, value: bytes, digits: 0, ...atMost(0) },
      { name: `${scene}, ${renderer}: reads back a frame`, value: reads, digits: reads && 3, ...atMost(0) },
    ]),
    { name: 'Memory for a 4096² level, MB', value: memory, digits: 0, ...under(400) },
    { name: 'Download before the first frame, kB gzipped', value: download, digits: 0, ...atMost(250) },
  ]
    .filter(({ value }) => value !== undefined && !Number.isNaN(value))
    .map(({ name, goal, value, digits = 2, holds }) => ({ name, goal, value, digits, met: holds(value) }));
}
