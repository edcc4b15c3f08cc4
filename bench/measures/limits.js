import { callIn } from '../browser.js';
import { ms } from '../figures.js';
import { longestTask } from '../main-thread.js';

const LONGEST_TASK_MS = 200;

const many = (type, count, node) =>
  `{ type: '${type}', children: Array.from({ length: ${count} }, (_, n) => (${node})) }`;
const TEXT = `{ type: 'text', data: 'Row ' + n }`;
const prose = (length) =>
  `{ type: 'text', data: 'some words '.repeat(${Math.floor(length / 11)}) }`;
const markdown = (text, times, start = '') =>
  `{ type: 'markdown', data: ${JSON.stringify(start)} + ${JSON.stringify(text)}.repeat(${times}) }`;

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
  '1 MB in one paragraph of markdown': markdown('some words ', 90_000),
  'a markdown list of 9,000 items': markdown('- Buy the day ticket\n', 9000),
  'a markdown table of 2,300 rows': markdown('|x|y|z|\n', 2300, '|a|b|c|\n|-|-|-|\n'),
};

export async function limits({ newPage }) {
  const lines = [];
  for (const [name, tree] of Object.entries(TREES)) {
    const page = await newPage();
    const draw = (node) => callIn(page, 'limits.js', 'drawWidget', `jsr.render(${node})`);
    await draw(prose(11));
    let nodes, whole;
    const longest = await longestTask(page, async () => {
      const start = performance.now();
      nodes = await draw(tree);
      whole = performance.now() - start;
    });
    await page.close();
    lines.push({
      work: `The longest task for ${name}`,
      figures: `${nodes.toLocaleString('en')} drawn in ${ms(whole)}`,
      result: ms(longest),
      target: `≤ ${LONGEST_TASK_MS} ms`,
      holds: longest <= LONGEST_TASK_MS,
    });
  }
  return lines;
}
