import { nodeStory } from './node-story.tsx';
import { padded } from './swatches.ts';

export default { title: 'Nodes/Data', tags: ['gallery'] };

const onWeb = { within: padded, target: 'web', height: 320 } as const;

const QUARTERS = ['Q1', 'Q2', 'Q3', 'Q4'];

const REVENUE = [
  { label: 'Europe', data: [120_000, 135_000, 150_000, 171_000] },
  { label: 'Americas', data: [210_000, 190_000, 240_000, 265_000] },
  { label: 'Asia', data: [80_000, 95_000, 130_000, 160_000] },
];

const TEAMS = ['Research and development', 'Customer support', 'Sales', 'Administration'];

const share = (value: number) => ({ type: 'linearProgressIndicator', value });

export const Table = {
  ...nodeStory(
    'table',
    {
      columns: ['Laptop', { key: 'price', format: 'USD' }, 'Disk', 'Touch', 'Battery'],
      rows: [
        { laptop: 'Aero 13', price: 1299, disk: '512 GB', touch: true, battery: share(0.9) },
        { laptop: 'Forge 16', price: 2499, disk: '2 TB', touch: false, battery: share(0.5) },
        { laptop: 'Slate', price: 799, disk: '256 GB', touch: true, battery: share(0.7) },
      ],
      sortable: true,
      onRowTap: 'open',
    },
    onWeb,
  ),
  name: 'table',
};

export const LongTable = {
  ...nodeStory(
    'table',
    {
      columns: ['Order', 'Item', { label: 'Total', format: 'EUR' }],
      rows: Array.from({ length: 300 }, (_, index) => [
        `A-${1000 + index}`,
        ['Lamp', 'Desk', 'Chair'][index % 3],
        ((index * 3715) % 40_000) / 100,
      ]),
      sortable: true,
    },
    onWeb,
  ),
  name: 'table: many rows',
};

export const StackedBars = {
  ...nodeStory(
    'chart',
    {
      title: 'Revenue',
      chartType: 'bar',
      labels: QUARTERS,
      series: REVENUE,
      stacked: true,
      format: 'USD',
    },
    onWeb,
  ),
  name: 'chart: stacked bars',
};

export const GroupedBars = {
  ...nodeStory('chart', { chartType: 'bar', labels: QUARTERS, series: REVENUE }, onWeb),
  name: 'chart: grouped bars',
};

export const HorizontalBars = {
  ...nodeStory(
    'chart',
    {
      chartType: 'bar',
      horizontal: true,
      labels: TEAMS,
      data: [0.12, 0.05, -0.04, 0.01],
      format: 'percent',
    },
    onWeb,
  ),
  name: 'chart: horizontal bars',
};

export const Donut = {
  ...nodeStory('chart', { chartType: 'donut', labels: TEAMS, data: [61, 42, 33, 12] }, onWeb),
  name: 'chart: donut',
};

const overYears = (value: (share: number) => number) =>
  Array.from({ length: 31 }, (_, x) => ({ x, y: Math.round(value(x / 30)) }));

export const Lines = {
  ...nodeStory(
    'flChart',
    {
      series: [
        { label: 'Balance', points: overYears((done) => 400_000 * (1 - done ** 2)) },
        { label: 'Interest paid', points: overYears((done) => 300_000 * (1 - (1 - done) ** 2)) },
      ],
      xLabel: 'Year',
      format: 'EUR',
    },
    onWeb,
  ),
  name: 'flChart: on web',
};

const REPORT = String.raw`## Compound interest

At a rate of \(r\), a sum [grows](https://example.com) to

$$A = P\left(1 + \frac{r}{n}\right)^{nt}$$

~~~js
const grow = (sum) => sum * 1.05; // a year
~~~`;

export const Markdown = {
  ...nodeStory('markdown', { data: REPORT }, onWeb),
  name: 'markdown: on web',
};
