import { element } from '../dom.ts';
import { SCENE_NAMES, type SceneResult } from './measure.ts';
import { COLUMNS, cellsOf } from './summary.ts';

const ABOUT = {
  tutorial: '24 × 24 cells',
  showcase: 'heights and light',
  city: '1024 × 1024 cells',
  crowd: '1,000 sprites',
};

function timeCell(text: string, renderer: string, share: number): HTMLElement {
  const bar = element('span', { className: `bar ${renderer}` });
  bar.style.width = `${share * 100}%`;
  return element('td', {}, text, bar);
}

/** A row for every scene, blank until it has been measured. Bars share one scale. */
export function resultsTable(results: SceneResult[]): HTMLTableElement {
  const slowest = Math.max(1e-9, ...results.flatMap(({ ms }) => [ms.gpu ?? 0, ms.cpu ?? 0]));
  const rows = SCENE_NAMES.map((name, index) => {
    const result: SceneResult | undefined = results[index];
    const [, gpu, cpu, differing] = result ? cellsOf(result) : [name, '–', '–', '–'];
    return element(
      'tr',
      {},
      element('th', { scope: 'row' }, name, element('small', {}, ABOUT[name])),
      timeCell(gpu, 'gpu', (result?.ms.gpu ?? 0) / slowest),
      timeCell(cpu, 'cpu', (result?.ms.cpu ?? 0) / slowest),
      element('td', { className: result?.differing ? 'bad' : '' }, differing),
    );
  });
  const head = element('tr', {}, ...COLUMNS.map((title) => element('th', { scope: 'col' }, title)));
  return element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows));
}
