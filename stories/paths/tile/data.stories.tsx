import preview from '../../../.storybook/preview.ts';
import { path, type Steps } from '../scene/path.ts';
import type { Player } from '../scene/player.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, press, reload } from '../steps/actions.ts';
import { authorIsAdvised, check, doesNotSee, sees } from '../steps/checks.ts';
import { isPresented, present } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Tables, charts and markdown',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

/** `node` is JavaScript, so that it can make its own data. */
const showing = (shows: string, node: string, steps: Steps, target: 'fa' | 'web' = 'web') =>
  path({
    shows,
    onFa: 'It has none of these additions.',
    setup: () => ({ session: { target, review: false } }),
    steps: [
      ask(
        'Show it',
        present({
          title: 'Figures',
          jsSource: `const times = (length, each) => Array.from({ length }, (_, i) => each(i));
jsr.render({ type: 'padding', padding: 12, child: ${node} });`,
        }),
      ),
      isPresented('Figures'),
      steps,
    ],
  });

export const TableOnFa = meta.story({
  tags: ['path:table-on-fa'],
  parameters: showing(
    'A table in a widget for Fa is an unknown type, and the diagnostic names the target.',
    "{ type: 'table', rows: [['Tea', 3]] }",
    [
      sees('Unknown type: table'),
      authorIsAdvised(
        'unknown-type',
        'No node has the type "table". The web target has it, but this widget is for fa.',
      ),
    ],
    'fa',
  ),
});

export const TableTooLarge = meta.story({
  tags: ['path:table-too-large'],
  parameters: showing(
    'A table draws its first 20,000 rows and 50 columns, and says so.',
    "{ type: 'table', maxHeight: 200, columns: times(51, (i) => 'Day ' + (i + 1)), rows: times(20001, (i) => ['Row ' + (i + 1)]) }",
    [
      sees('Only the first 20000 rows and 50 columns are shown.'),
      authorIsAdvised('too-much-data', 'This table has 20001 rows, and draws the first 20000.'),
      authorIsAdvised('too-much-data', 'This table has 51 columns, and draws the first 50.'),
    ],
  ),
});

const viewing = (shows: string, nodes: string, steps: Steps) =>
  path({
    shows,
    onFa: 'It has none of these additions.',
    setup: () => ({ session: { target: 'web', review: false } }),
    steps: [
      ask('Show it', present({ title: 'Figures', jsSource: `jsr.view({}, () => ${nodes});` })),
      isPresented('Figures'),
      steps,
    ],
  });

export const HiddenSeriesLasts = meta.story({
  tags: ['path:hidden-series-lasts'],
  parameters: viewing(
    'In a view, a series that the user hid through the legend is still hidden after a reload.',
    "[{ type: 'chart', series: [{ label: 'North', data: [1, 3] }, { label: 'South', data: [2, 5] }] }]",
    [
      press('South'),
      reload,
      check(
        'Only North is drawn',
        (_, player) => player.all('.chart-legend button').map(({ ariaPressed }) => ariaPressed),
        ['true', 'false'],
      ),
    ],
  ),
});

export const TooManyChoices = meta.story({
  tags: ['path:too-many-choices'],
  parameters: viewing(
    'A view remembers the latest 50 sort orders, open tabs and legends, and forgets the oldest.',
    "Array.from({ length: 51 }, (_, i) => ({ type: 'table', sortable: true, columns: ['List ' + (i + 1)], rows: [[2], [1]] }))",
    [
      sees('List 51'),
      {
        ...press('List 1'),
        text: 'Press the heading of each list, from the first to the last',
        async perform(player: Player) {
          for (const heading of player.all('.table-sort')) await player.user.click(heading);
        },
      },
      reload,
      check(
        'Only the first list is no longer sorted',
        (_, player) =>
          player
            .all('th:has(.table-sort):not([aria-sort=ascending])')
            .map(({ textContent }) => textContent.trim()),
        ['List 1'],
      ),
    ],
  ),
});

export const NoData = meta.story({
  tags: ['path:no-data'],
  parameters: showing(
    'A table or a chart with no data keeps its place, and says that it has none.',
    "{ type: 'column', spacing: 12, children: [{ type: 'table', columns: ['Name'], rows: [] }, { type: 'chart', labels: [], data: [] }] }",
    [
      check(
        'Both say “No data”',
        (_, player) =>
          player.all('.table-empty, .chart-empty').map(({ textContent }) => textContent),
        ['No data', 'No data'],
      ),
    ],
  ),
});

export const ChartTooLarge = meta.story({
  tags: ['path:chart-too-large'],
  parameters: showing(
    'A chart draws 20,000 values in 40 series, and says how many it leaves out.',
    "{ type: 'chart', height: 200, data: times(20005, (i) => Math.sin(i / 900)) }",
    [
      sees('Values that are not shown: 5'),
      authorIsAdvised(
        'too-much-data',
        'This line chart draws up to 40 series and 20000 values, and leaves out 5 values.',
      ),
    ],
  ),
});

export const PieOfManySlices = meta.story({
  tags: ['path:pie-of-many-slices'],
  parameters: showing(
    'A pie of over 16 slices draws the smallest as one.',
    "{ type: 'chart', chartType: 'pie', data: times(20, (i) => ({ label: 'Shop ' + (i + 1), value: 20 - i })) }",
    [sees('Shop 15'), sees('Other'), doesNotSee('Shop 16')],
  ),
});

export const MarkdownLink = meta.story({
  tags: ['path:markdown-link'],
  parameters: showing(
    'A link opens by the rules of openUrl. One that openUrl would refuse is only text.',
    "{ type: 'markdown', data: '[Source](https://paths.example/report) or [script](javascript:void%200)' }",
    [
      press('Source', 'link'),
      check(
        'The page has been asked to open it',
        ({ fakes }) => fakes.openUrl.calls.map(({ request }) => request),
        [{ url: 'https://paths.example/report' }],
      ),
      check('There is no other link', (_, player) => player.all('.web-markdown a').length, 1),
    ],
  ),
});

export const MarkdownAsWritten = meta.story({
  tags: ['path:markdown-as-written'],
  parameters: showing(
    'A formula or a block of code that is too long is shown as it was written.',
    "{ type: 'markdown', data: '$$' + 'x+'.repeat(2001) + 'x$$\\n\\n~~~js\\n' + '1,'.repeat(251) + '\\n~~~' }",
    [
      authorIsAdvised(
        'draw-failed',
        'A formula in this markdown is shown as its TeX. It has over 4000 characters.',
      ),
      authorIsAdvised(
        'draw-failed',
        'A block of code in this markdown is not highlighted. It has over 20000 characters, or a line of over 500.',
      ),
    ],
  ),
});

export const MarkdownTooLong = meta.story({
  tags: ['path:markdown-too-long'],
  parameters: showing(
    'Markdown of over 200,000 characters is shown as plain text.',
    "{ type: 'markdown', data: '**Long** enough\\n'.repeat(13000) }",
    [
      authorIsAdvised(
        'draw-failed',
        'This markdown is too large or too deeply nested, so it is shown as plain text.',
      ),
    ],
  ),
});

export const MarkdownBlockTooLong = meta.story({
  tags: ['path:markdown-block-too-long'],
  parameters: showing(
    'In a widget for Fa, markdown with over 200,000 characters in one block is shown as plain text.',
    "{ type: 'markdown', data: 'Long enough '.repeat(17000) }",
    [
      authorIsAdvised(
        'draw-failed',
        'This markdown is too large or too deeply nested, so it is shown as plain text.',
      ),
    ],
    'fa',
  ),
});
