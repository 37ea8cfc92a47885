// Holds the readers to a folder of other people's level files and the facts in its expected.json.
//   npm run corpus -- FOLDER [SHAREWARE_FOLDER]
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkCub, checkGrid, checkTiled, checkXpm } from './text-formats.ts';
import { checkWolfLevel, checkWolfPages } from './wolf3d.ts';

const [folder, shareware] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
if (!folder) {
  console.error('Usage: npm run corpus -- FOLDER [SHAREWARE_FOLDER]');
  process.exit(2);
}
const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));

async function run(title, cases, check) {
  let agreeing = 0;
  for (const [name, facts] of cases) {
    try {
      await check(name, facts);
      agreeing++;
    } catch (error) {
      console.error(`${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  console.log(`${title}: ${agreeing} of ${cases.length} agree`);
}

for (const [format, check] of Object.entries({ cub: checkCub, xpm: checkXpm, tiled: checkTiled, grid: checkGrid })) {
  await run(format, Object.entries(expected[format]), (name, facts) => check(join(folder, name), facts, folder));
}
if (shareware) {
  const { levels, vswap } = expected.wolf3d;
  const cases = levels.map((level) => [level.name, level]);
  await run('wolf3d levels', cases, (_, facts) => checkWolfLevel(shareware, facts));
  await run('wolf3d pages', [['VSWAP', vswap]], (_, facts) => checkWolfPages(shareware, facts));
} else console.log('wolf3d: not checked, since no shareware folder was given');
