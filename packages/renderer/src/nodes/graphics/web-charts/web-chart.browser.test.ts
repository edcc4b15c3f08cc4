// @module-tag real-input
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';

const mount = (props, width = 320) =>
  mountTree({ type: 'chart', ...props }, { target: 'web', fit: 'scroll', width, height: 600 });
const texts = (node) =>
  [...node.querySelectorAll('svg text')].map(({ textContent }) => textContent);
const tip = (node) => node.querySelector('.chart-tip')?.textContent.replace(/\s+/g, ' ').trim();

const SALES = {
  chartType: 'bar',
  labels: ['Q1', 'Q2'],
  series: [
    { label: 'North', data: [10_000, 30_000] },
    { label: 'South', data: [20_000, 50_000] },
  ],
  format: 'USD',
};

test('a stack has an axis that reaches its total', async () => {
  const { at } = await mount({ ...SALES, stacked: true });
  expect(texts(at())).toEqual([
    '$0',
    '$20K',
    '$40K',
    '$60K',
    '$80K',
    'Q1',
    'Q2',
    '$30,000',
    '$80,000',
  ]);
});

test('the pointer and the arrow keys show the values, and Escape hides them', async () => {
  const { at } = await mount({ ...SALES, stacked: true });
  const plot = at().querySelector('.chart-plot');
  await userEvent.hover(plot, { position: { x: 280, y: 80 } });
  expect(tip(at())).toBe('Q2 North $30,000 South $50,000 Total $80,000');
  plot.focus();
  await userEvent.keyboard('{ArrowLeft}');
  expect(tip(at())).toBe('Q1 North $10,000 South $20,000 Total $30,000');
  await userEvent.keyboard('{Escape}');
  expect(tip(at())).toBeUndefined();
  expect(plot.ariaLabel).toBe(
    'Bar chart. North: Q1 $10,000, Q2 $30,000; South: Q1 $20,000, Q2 $50,000',
  );
});

test('the legend hides a series, and even all of them', async () => {
  const { at, diagnostics } = await mount(SALES);
  const [north, south] = at().querySelectorAll('.chart-legend button');
  south.click();
  expect(at().querySelectorAll('.chart-bars')).toHaveLength(1);
  expect(south.ariaPressed).toBe('false');
  north.click();
  expect(at().querySelectorAll('.chart-bars')).toHaveLength(0);
  expect(diagnostics).toEqual([]);
});

test('it opens with the series hidden that it is given, and says what the user hides', async () => {
  const { at, actions } = await mount({ ...SALES, hiddenSeries: ['South'], onHideSeries: 'hide' });
  const [north, south] = at().querySelectorAll('.chart-legend button');
  expect([north.ariaPressed, south.ariaPressed]).toEqual(['true', 'false']);
  north.click();
  south.click();
  expect(actions).toEqual([
    ['hide', { value: ['South', 'North'] }],
    ['hide', { value: ['North'] }],
  ]);
});

test('an flChart has a height in a column, and fills one that it is given', async () => {
  const chart = { type: 'flChart', series: [{ points: [1, 2] }] };
  const { rect } = await mount({
    type: 'column',
    children: [chart, { type: 'sizedBox', height: 150, child: chart }],
  });
  expect([rect('.children[0]')[3], rect('.children[1].child')[3]]).toEqual([200, 150]);
});

test('a long line is thinned, and keeps its one peak', async () => {
  const data = Array.from({ length: 10_000 }, (_, index) => (index === 7777 ? 100 : 0));
  const { at } = await mount({ data, height: 200 });
  const line = at().querySelector('.chart-course');
  expect(line.getAttribute('d').split('L').length).toBeLessThan(700);
  expect(line.getBBox().height).toBeGreaterThan(150);
});

const named = (length, name) => Array.from({ length }, (_, index) => `${name} ${index}`);

const AWKWARD = {
  'one point': { labels: ['Only'], data: [5] },
  zeros: { labels: ['A', 'B'], data: [0, 0] },
  'negative values': { labels: ['A', 'B', 'C'], data: [-5, 3, -120_000] },
  'huge and tiny values': { labels: ['A', 'B'], data: [1e-9, 1.7e308] },
  'long labels': { labels: named(5, 'Department of everything else'), data: [1, 2, 3, 4, 5] },
  'many labels': { labels: named(30, 'Day'), data: Array(30).fill(2) },
  'bounds the wrong way round': { labels: ['A'], data: [5], minY: 9, maxY: 1 },
};

test.each(['line', 'area', 'bar', 'pie', 'scatter', 'radar'])(
  'a %s chart draws awkward data inside its box',
  async (chartType) => {
    for (const [name, props] of Object.entries(AWKWARD)) {
      const { at, diagnostics } = await mount({ chartType, ...props });
      const { left, right } = at().getBoundingClientRect();
      const outside = [...at().querySelectorAll('svg text')].filter((text) => {
        const box = text.getBoundingClientRect();
        return box.left < left - 3 || box.right > right + 3;
      });
      expect([diagnostics, outside.map(({ textContent }) => textContent)], name).toEqual([[], []]);
      expect(at().innerHTML, name).not.toMatch(/NaN|Infinity|undefined/);
    }
  },
);

test('labels are measured again when a font arrives', async () => {
  const { at } = await mount(SALES);
  const start = () => at().querySelector('.chart-base').getBoundingClientRect().left;
  const before = start();
  at().style.fontFamily = 'monospace';
  document.fonts.dispatchEvent(new Event('loadingdone'));
  expect(start()).not.toBe(before);
});

test("a slice's share is written as a table writes a percentage", async () => {
  const { at } = await mount({ chartType: 'pie', labels: ['A', 'B'], data: [185, 215] });
  expect(at().querySelector('.chart-share').textContent).toBe('46.25%');
});
