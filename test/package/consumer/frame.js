import { readFileSync } from 'node:fs';
import { parseLevel, render, World } from 'twincast';
import { readLevels } from 'twincast/readers';

const { level } = await parseLevel(readFileSync('level.json'));
const frame = render(new World(level), { width: 64, height: 48 });

const [grid] = await readLevels([{ path: 'grid.csv', bytes: Buffer.from('1,1,1\n1,0,1\n1,1,1\n') }]);
const { summary } = await grid.load();

const schema = JSON.parse(readFileSync(new URL(import.meta.resolve('twincast/level.schema.json')), 'utf8'));

console.log(JSON.stringify({ pixels: [...frame.data], walls: summary.walls, fields: Object.keys(schema.properties) }));
