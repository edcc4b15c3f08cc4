import { callIn } from '../browser.js';
import { ms } from '../figures.js';

const LONGEST_TASK_MS = 200;

const many = (type, count, node) =>
  `{ type: '${type}', children: Array.from({ length: ${count} }, (_, n) => (${node})) }`;
const TEXT = `{ type: 'text', data: 'Row ' + n }`;
const prose = (length) =>
  `{ type: 'text', data: 'some words '.repeat(${Math.floor(length / 11)}) }`;

const TREES = {
  '50,000 texts in a list': many('listView', 49_999, TEXT),
  '50,000 texts in a column': many('column', 49_999, TEXT),
  '50,000 texts in a wrap': many('wrap', 49_999, TEXT),
  '50,000 texts in a grid': many('gridView', 49_999, TEXT),
  '50,000 checkboxes in a list': many(
    'listView',
    49_999,
    `{ type: 'checkbox', label: 'Row ' + n }`,
  ),
  '1 MB in one paragraph': prose(1_000_000),
  '70 texts of 50,000 characters': many('column', 70, prose(50_000)),
};

/** The processor time of the page's longest task, so that a busy machine adds little to it. */
function longestTask({ traceEvents }) {
  const pageThreads = traceEvents
    .filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain')
    .map(({ pid, tid }) => `${pid} ${tid}`);
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && pageThreads.includes(`${pid} ${tid}`))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

export async function limits({ browser, newPage }) {
  const lines = [];
  for (const [name, tree] of Object.entries(TREES)) {
    const page = await newPage();
    const draw = (node) => callIn(page, 'limits.js', 'drawWidget', `jsr.render(${node})`);
    await draw(prose(11));
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const start = performance.now();
    const nodes = await draw(tree);
    const whole = performance.now() - start;
    const longest = longestTask(JSON.parse(await browser.stopTracing()));
    await page.close();
    lines.push({
      work: `The longest task for ${name}`,
      figures: `${nodes.toLocaleString('en')} drawn in ${ms(whole)}`,
      result: ms(longest),
      target: `≤ ${LONGEST_TASK_MS} ms`,
      holds: longest > 0 && longest <= LONGEST_TASK_MS,
    });
  }
  return lines;
}
