import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chart } from './chart.ts';

const RESULTS = /(?<=<!-- results -->)[\s\S]*(?=<!-- \/results -->)/;

/** Replaces what stands between the markers in benchmark.md, and the chart. */
export function publish(docs, runs, markdown) {
  const path = join(docs, 'benchmark.md');
  const page = readFileSync(path, 'utf8');
  if (!RESULTS.test(page)) throw new Error(`${path} has lost its <!-- results --> and <!-- /results --> markers.`);
  mkdirSync(join(docs, 'images'), { recursive: true });
  writeFileSync(join(docs, 'images/benchmark.svg'), chart(runs));
  writeFileSync(
    path,
    page.replace(RESULTS, () => `\n\n![A bar chart of the frame times below](images/benchmark.svg)\n\n${markdown}\n\n`),
  );
}
