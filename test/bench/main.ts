import { join } from 'node:path';
import { ROOT } from '../support/site.ts';
import { parseOptions, USAGE } from './options.ts';
import { publish } from './publish.ts';
import { report } from './report.ts';
import { runBenchmark } from './run.ts';

function optionsOrExit() {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}

function showProgress(doing) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${doing}`);
}

function listAllocators(runs) {
  for (const { scene, renderer, culprits } of runs.at(-1).loops ?? []) {
    if (culprits.length > 0)
      console.error(`Bytes a frame in ${scene}, ${renderer}: ${culprits.slice(0, 8).join(', ')}`);
  }
}

const options = optionsOrExit();
if (options.help) console.log(USAGE);
else {
  const runs = await runBenchmark(options, showProgress).finally(() => showProgress(''));
  const markdown = report(runs, options);
  const rows = runs.flatMap(({ driver, medians }) => medians.map((row) => ({ driver, ...row })));
  console.log(options.json ? JSON.stringify(rows, null, 2) : markdown);
  listAllocators(runs);
  if (options.write) publish(join(ROOT, 'docs'), runs, markdown);
}
