import { expect, test } from 'vitest';
import { diagnose } from '../../diagnostics/index.ts';
import { layOut, visibleTexts } from '../../index.ts';

const laidOut = (props, target = 'web') =>
  layOut({ type: 'chart', ...props }, { target, fit: 'loose' });
const texts = (props) => visibleTexts(laidOut(props).root);
const messages = (props, target) => diagnose(laidOut(props, target)).map(({ message }) => message);

test.each([
  { labels: ['A', 'B'], data: [1, 2] },
  {
    labels: ['A', 'B'],
    series: [
      {
        points: [
          { x: 0, y: 1 },
          { x: 1, y: 2 },
        ],
      },
    ],
  },
  {
    data: [
      { x: 'A', y: 1 },
      { x: 'B', y: 2 },
    ],
  },
  {
    chartType: 'bar',
    data: [
      { label: 'A', value: 1 },
      { name: 'B', value: '2' },
    ],
  },
  {
    chartType: 'pie',
    data: [
      ['A', 1],
      ['B', 2],
    ],
  },
  {
    labels: ['A', 'B'],
    data: [
      [1, 1],
      [2, 2],
    ],
  },
  { categories: ['A', 'B'], datasets: [{ values: [1, 2] }] },
  { type: 'flChart', chartType: 'bar', labels: ['A', 'B'], values: [1, 2] },
  { type: 'flChart', chartType: 'radar', features: ['A', 'B'], entries: [{ values: [1, 2] }] },
  {
    type: 'flChart',
    chartType: 'pie',
    sections: [
      { label: 'A', value: 1 },
      { label: 'B', value: 2 },
    ],
  },
])('%j is read, with no diagnostic', (props) => {
  expect(texts(props)).toEqual(['A', '1', 'B', '2']);
  expect(messages(props)).toEqual([]);
});

test('a missing value leaves the others with their labels', () => {
  expect(texts({ labels: ['A', 'B', 'C'], data: [1, null, 3] })).toEqual(['A', '1', 'B', 'C', '3']);
});

test('series meet at the categories that they name', () => {
  const series = [
    {
      data: [
        ['A', 1],
        ['B', 2],
      ],
    },
    { data: [['B', 3]] },
  ];
  expect(texts({ chartType: 'bar', series })).toEqual(['A', '1', 'B', '2', '3']);
});

test('years and dates lie along a scale, in order', () => {
  expect(
    texts({
      data: [
        [2025, 1500],
        [2020, 2],
      ],
    }),
  ).toEqual(['2020', '2', '2025', '1,500']);
  const data = [
    ['2026-03-09', 2],
    ['2026-03-01', 1],
  ];
  expect(texts({ data })).toEqual(['Mar 1, 2026', '1', 'Mar 9, 2026', '2']);
});

test('plain numbers stay a sparkline, unless there is room for axes', () => {
  expect(laidOut({ data: [1, 2] }).root).toMatchObject({ height: 60, detail: {} });
  expect(texts({ data: [5, 7] })).toEqual([]);
  expect(texts({ data: [5, 7], height: 160 })).toEqual(['1', '5', '2', '7']);
});

test('data that does not fit its chart is told', () => {
  expect(messages({ labels: ['A'], data: [1, 2] })).toEqual([
    'This chart has 2 categories, and labels for only 1.',
  ]);
  expect(messages({ chartType: 'pie', data: [1, -2] })).toEqual([
    'A pie cannot show a negative value, and leaves it out.',
  ]);
});

test.each([
  { labels: ['A'], data: [1] },
  { data: [{ x: 1, y: 1 }] },
  { chartType: 'pie', data: [1] },
  { type: 'flChart', height: 100, series: [{ points: [1] }] },
  { type: 'flChart', series: [{ points: [{ x: 1, y: 1 }] }] },
])('on fa, the diagnostic of %j names the target', (props) => {
  expect(messages(props, 'fa')).toEqual([expect.stringContaining('The web target has it')]);
});
