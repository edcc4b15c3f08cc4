import { Tokenizer } from 'marked';
import preview from '../../../.storybook/preview.ts';
import type { LimitName } from '../scene/limits.ts';
import { path, type Steps } from '../scene/path.ts';
import type { Player } from '../scene/player.ts';
import type { Scene } from '../scene/scene.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { stub } from '../scene/stubs.ts';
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

interface Showing {
  target?: 'fa' | 'web';
  limits?: LimitName[];
  onFa?: string;
  prepare?: (scene: Scene) => void;
}

/** `node` is JavaScript, so that it can make its own data. */
const showing = (
  shows: string,
  node: string,
  steps: Steps,
  { target = 'web', prepare, ...rest }: Showing = {},
) =>
  path({
    shows,
    onFa: 'It has none of these additions.',
    ...rest,
    setup(scene) {
      prepare?.(scene);
      return { session: { target, review: false } };
    },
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
    { target: 'fa' },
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
    { limits: ['MAX_TABLE_ROWS', 'MAX_TABLE_COLUMNS'] },
  ),
});

export const TableWindowed = meta.story({
  tags: ['path:table-windowed'],
  parameters: showing(
    'A table of more than 200 rows draws only those near the view.',
    "{ type: 'table', maxHeight: 200, columns: ['Name'], rows: times(201, (i) => ['Row ' + (i + 1)]) }",
    [sees('Row 1'), doesNotSee('Row 201')],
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
    'A chart draws its first 20,000 values, and says how many it leaves out.',
    "{ type: 'chart', height: 200, data: times(20005, (i) => Math.sin(i / 900)) }",
    [
      sees('Values that are not shown: 5'),
      authorIsAdvised(
        'too-much-data',
        'This line chart draws up to 40 series and 20000 values, and leaves out 5 values.',
      ),
    ],
    { limits: ['MAX_WEB_CHART_VALUES'] },
  ),
});

export const ChartTooManySeries = meta.story({
  tags: ['path:chart-too-many-series'],
  parameters: showing(
    'A chart draws 40 series, a radar 36 labels and a pie one series. Each says how many values it leaves out.',
    `{ type: 'column', children: [
  { type: 'chart', height: 120, series: times(41, (i) => ({ label: 'S' + i, data: [i, i + 1] })) },
  { type: 'chart', chartType: 'radar', labels: times(39, (i) => 'L' + i), data: times(39, (i) => i) },
  { type: 'chart', chartType: 'pie', labels: ['A', 'B', 'C', 'D'], series: times(2, (i) => ({ label: 'S' + i, data: [1, 2, 3, 4] })) },
] }`,
    [
      [
        ['line', '40 series and 20000 values', 2],
        ['radar', '40 series and 36 labels', 3],
        ['pie', 'one series of 20000 values', 4],
      ].map(([type, most, left]) => [
        sees(`Values that are not shown: ${left}`),
        authorIsAdvised(
          'too-much-data',
          `This ${type} chart draws up to ${most}, and leaves out ${left} values.`,
        ),
      ]),
    ],
    { limits: ['MAX_CHART_SERIES', 'MAX_RADAR_SPOKES'] },
  ),
});

export const PieOfManySlices = meta.story({
  tags: ['path:pie-of-many-slices'],
  parameters: showing(
    'A pie of over 16 slices draws the smallest as one.',
    "{ type: 'chart', chartType: 'pie', data: times(20, (i) => ({ label: 'Shop ' + (i + 1), value: 20 - i })) }",
    [sees('Shop 15'), sees('Other'), doesNotSee('Shop 16')],
    { limits: ['MAX_PIE_SLICES'] },
  ),
});

export const MarkdownLink = meta.story({
  tags: ['path:markdown-link'],
  parameters: showing(
    'A link in markdown opens by the rules of openUrl. One that openUrl would refuse is only text.',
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

const isPlainText = authorIsAdvised(
  'draw-failed',
  'This markdown is too large or too deeply nested, so it is shown as plain text.',
);

/** Two seconds seem to pass each time that the parser has read a paragraph of this story. */
function slowDownMarkdown(scene: Scene) {
  let ahead = 0;
  stub(scene, performance, 'now', (now) => () => now.call(performance) + ahead);
  stub(
    scene,
    Tokenizer.prototype,
    'paragraph',
    (read) =>
      function (this: Tokenizer, source: string) {
        if (source.startsWith('**Slow**')) ahead += 2000;
        return read.call(this, source);
      },
  );
}

const isNotHighlighted = authorIsAdvised(
  'draw-failed',
  'A block of code in this markdown is not highlighted. It has over 20000 characters, or a line of over 500.',
);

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
      isNotHighlighted,
    ],
    { limits: ['MAX_FORMULA_LENGTH', 'MAX_HIGHLIGHTED_LINE'] },
  ),
});

export const MarkdownTooLong = meta.story({
  tags: ['path:markdown-too-long'],
  parameters: showing(
    'Markdown of over 200,000 characters is shown as plain text.',
    "{ type: 'markdown', data: '**Long** enough\\n'.repeat(13000) }",
    [isPlainText],
    { limits: ['MAX_MARKDOWN_LENGTH'] },
  ),
});

export const MarkdownParagraphTooLong = meta.story({
  tags: ['path:markdown-paragraph-too-long'],
  parameters: showing(
    'Markdown with a paragraph of over 50,000 characters is shown as plain text.',
    "{ type: 'markdown', data: '**Long** enough '.repeat(3200) }",
    [isPlainText],
    { limits: ['MAX_PARAGRAPH_LENGTH'] },
  ),
});

export const MarkdownTooManyElements = meta.story({
  tags: ['path:markdown-too-many-elements'],
  parameters: showing(
    'Markdown that comes to over 20,000 elements is shown as plain text.',
    "{ type: 'markdown', data: ('`a` '.repeat(100) + '\\n\\n').repeat(201) }",
    [isPlainText],
    { limits: ['MAX_MARKDOWN_TAGS'] },
  ),
});

export const MarkdownTooManyCells = meta.story({
  tags: ['path:markdown-too-many-cells'],
  parameters: showing(
    'Markdown whose lines, times the columns of its widest line, come to over 500,000 cells is shown as plain text.',
    "{ type: 'markdown', data: '**Wide** ' + 'a|'.repeat(1000) + '\\nrow'.repeat(500) }",
    [isPlainText],
  ),
});

export const MarkdownOutOfTime = meta.story({
  tags: ['path:markdown-out-of-time'],
  parameters: showing(
    'Markdown that takes over a second to read is shown as plain text. Here the clock jumps while it is read.',
    "{ type: 'markdown', data: '**Slow** to read' }",
    [isPlainText, sees('**Slow** to read')],
    { prepare: slowDownMarkdown },
  ),
});

export const MarkdownMacroAndListing = meta.story({
  tags: ['path:markdown-macro-and-listing'],
  parameters: showing(
    'A formula that defines a macro is shown as its TeX, and code of over 20,000 characters is not highlighted.',
    String.raw`{ type: 'markdown', data: '$$\\def\\a{1}\\a$$\n\n~~~js\n' + ('1,'.repeat(200) + '\n').repeat(51) + '~~~' }`,
    [
      authorIsAdvised(
        'draw-failed',
        'A formula in this markdown is shown as its TeX. It defines a macro.',
      ),
      isNotHighlighted,
    ],
    { limits: ['MAX_HIGHLIGHTED_LENGTH'] },
  ),
});

export const DrawingTooLarge = meta.story({
  tags: ['path:drawing-too-large'],
  parameters: showing(
    'A sparkline draws its first 5,000 values. A path of over 65,536 characters, or an svg of over 20,000 elements, is not drawn.',
    `{ type: 'column', children: [
  { type: 'chart', data: times(5001, (i) => Math.sin(i / 300)) },
  { type: 'path', path: 'M0 0' + 'h1'.repeat(33000), height: 20 },
  { type: 'svg', data: '<svg xmlns="http://www.w3.org/2000/svg">' + '<g/>'.repeat(20001) + '</svg>', height: 20 },
] }`,
    [
      authorIsAdvised(
        'differs-on-fa',
        'This chart has over 5000 values, and the rest are not drawn here.',
      ),
      authorIsAdvised('differs-on-fa', 'A path of over 65536 characters is not drawn here.'),
      authorIsAdvised(
        'draw-failed',
        'This svg draws over 20000 elements, counting each use of one.',
      ),
    ],
    {
      target: 'fa',
      onFa: 'It has none of these limits.',
      limits: ['MAX_CHART_VALUES', 'MAX_PATH_LENGTH', 'MAX_SVG_ELEMENTS'],
    },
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
    { target: 'fa' },
  ),
});
