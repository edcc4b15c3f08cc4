import { http, HttpResponse } from 'msw';
import { z } from 'zod';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { takeTimer } from '../scene/stubs.ts';
import { ask, host, reload } from '../steps/actions.ts';
import {
  authorIsAdvised,
  check,
  doesNotSee,
  modelGets,
  modelGetsNothing,
  sees,
  tileHeights,
  widgetIs,
} from '../steps/checks.ts';
import { isPresented, present } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Nodes',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const drawing = (tree: object) => [
  ask(
    'Draw it',
    present({ title: 'Sketch', jsSource: `jsr.render(${JSON.stringify(tree)});`, heightHint: 220 }),
  ),
  isPresented('Sketch'),
];

const column = (...children: object[]) => ({
  type: 'padding',
  padding: 16,
  child: { type: 'column', spacing: 12, children },
});

const TOO_WIDE =
  'This widget is wider than the chat viewport — content on the right is clipped. The agent has been asked to rebuild it to fit.';

export const NodeUnknown = meta.story({
  tags: ['path:node-unknown'],
  parameters: path({
    shows: 'An unknown type, icon or prop gets a stand-in and a diagnostic. The rest is drawn.',
    onFa: 'It gives no diagnostic.',
    steps: [
      drawing(
        column(
          { type: 'buton' },
          { type: 'icon', name: 'sttar' },
          { type: 'text', data: 'Still here', maxlines: 1 },
        ),
      ),
      sees('Unknown type: buton'),
      sees('Still here'),
      authorIsAdvised('unknown-type', 'No node has the type "buton".'),
      authorIsAdvised(
        'unknown-icon',
        'Fa has no icon "sttar" for the name of this icon, and draws a stand-in.',
      ),
      authorIsAdvised('unknown-prop', 'There is no maxlines on a text.'),
    ],
  }),
});

export const NodeUnsupported = meta.story({
  tags: ['path:node-unsupported'],
  parameters: path({
    shows: 'The three node is drawn as a placeholder, with a diagnostic.',
    onFa: 'A host that has its engine draws it.',
    steps: [
      drawing(column({ type: 'three', id: 'a', height: 80 })),
      sees('three.unsupported: host'),
      authorIsAdvised(
        'unsupported-node',
        'This host has no three engine, so the node is drawn as a placeholder.',
      ),
    ],
  }),
});

export const TextCut = meta.story({
  tags: ['path:text-cut'],
  parameters: path({
    shows: 'A text of more than 50,000 characters is cut, with a diagnostic. The rest is drawn.',
    onFa: 'It draws the whole text.',
    steps: [
      ask(
        'Draw it',
        present({
          title: 'Sketch',
          jsSource: `jsr.render({ type: 'column', children: ['Still here', 'word '.repeat(20000)].map((data) => ({ type: 'text', data })) });`,
        }),
      ),
      isPresented('Sketch'),
      sees('Still here'),
      authorIsAdvised('too-long', 'The data of this text is cut after 50,000 characters.'),
    ],
  }),
});

export const OverflowNoted = meta.story({
  tags: ['path:overflow-noted'],
  parameters: path({
    shows:
      'A widget that is too wide gains a strip, and the model gets one note, even across a reload.',
    steps: [
      drawing(
        column({
          type: 'row',
          spacing: 8,
          children: Array.from({ length: 12 }, (_, index) => ({
            type: 'button',
            text: `Week ${index + 1}`,
            onPressed: 'week',
          })),
        }),
      ),
      sees(TOO_WIDE),
      modelGets(
        'overflow',
        '[widget Sketch] viewport-overflow {"overflowPx":<n>,"viewportWidth":<n>} — this widget paints wider than the viewport; rebuild it to fit (constrain rows, wrap, or stack the parts in a column).',
      ),
      reload,
      widgetIs('Sketch', 'running'),
      sees(TOO_WIDE),
      modelGetsNothing,
    ],
  }),
});

export const ComponentNotDrawn = meta.story({
  tags: ['path:component-not-drawn'],
  parameters: path({
    shows:
      "An embedder's component gets a stand-in when a prop is wrong or its element is not defined. The rest is drawn.",
    onFa: 'It has no components of an embedder.',
    setup: () => {
      const props = z.object({ id: z.string() });
      const orderCard = { tag: 'paths-undefined', description: 'Shows an order.', props };
      return { session: { target: 'web', extensions: { components: { orderCard } } } };
    },
    steps: [
      drawing(
        column(
          { type: 'orderCard', id: 7 },
          { type: 'orderCard', id: 'A1' },
          { type: 'text', data: 'Still here' },
        ),
      ),
      sees('This part could not be shown.'),
      sees('Still here'),
      authorIsAdvised(
        'wrong-type',
        'This orderCard is not drawn, because of its id: Invalid input: expected string, received number.',
      ),
      authorIsAdvised(
        'draw-failed',
        'This orderCard could not be drawn: <paths-undefined> is not defined.',
      ),
    ],
  }),
});

const NOT_LOADED = 'This part did not load.';
const STALLED_MS = 15_000;

/** A build adds a hash to the file's name. No other path draws a banner or a carousel. */
const codeOf = (view: string) => new RegExp(`/${view}(\\.ts|-[\\w-]+\\.js)`);

const TWO_LATE_PARTS = column(
  { type: 'text', data: 'Still here' },
  { type: 'banner', message: 'Closed on Sunday' },
  {
    type: 'sizedBox',
    height: 60,
    child: { type: 'carousel', children: [{ type: 'text', data: 'First slide' }] },
  },
);

export const PartNotLoaded = meta.story({
  tags: ['path:part-not-loaded'],
  parameters: path({
    shows:
      "When the download of a node's code fails, or stalls for 15 s, a notice takes its place. It is retried, and drawn when the code arrives.",
    onFa: 'It downloads no code.',
    setup(scene) {
      let isOffline = true;
      const networkBack = scene.hold().then(() => void (isOffline = false));
      const prepare = (page: typeof globalThis) => {
        // The banner's deadline, and then the carousel's.
        takeTimer(
          scene,
          STALLED_MS,
          () => takeTimer(scene, STALLED_MS, (fire) => fire(), page),
          page,
        );
        void networkBack.then(() => page.dispatchEvent(new Event('online')));
      };
      return {
        screen: {
          kind: 'own-page',
          source: `jsr.render(${JSON.stringify(TWO_LATE_PARTS)});`,
          prepare,
        },
        network: [
          http.get(codeOf('banner'), () => (isOffline ? HttpResponse.error() : undefined)),
          http.get(codeOf('carousel'), () => networkBack),
        ],
      };
    },
    steps: [
      sees('Still here'),
      check(
        `Two parts say “${NOT_LOADED}”`,
        (_, player) => player.texts().filter((text) => text === NOT_LOADED).length,
        2,
      ),
      sees('Try again'),
      authorIsAdvised(
        'draw-failed',
        'The code that draws this node did not load: no answer in 15 s',
      ),
      host('Bring the network back', (scene) => scene.release()),
      sees('Closed on Sunday'),
      sees('First slide'),
      doesNotSee(NOT_LOADED),
    ],
  }),
});

export const WrapBreaks = meta.story({
  tags: ['path:wrap-breaks'],
  parameters: path({
    shows:
      'A wrap begins a new run after each 10,000 children. Two boxes that would fit side by side lie one under the other.',
    onFa: 'It begins a new run only where one is full.',
    setup: () => ({ session: { target: 'web', review: false } }),
    steps: [
      ask(
        'Draw it',
        present({
          title: 'Sketch',
          jsSource: `const box = { type: 'container', width: 40, height: 100, backgroundColor: '#4f46e5' };
const empty = Array(9999).fill({ type: 'sizedBox', width: 0, height: 0 });
jsr.render({ type: 'wrap', spacing: 0, runSpacing: 0, children: [...empty, box, box] });`,
        }),
      ),
      isPresented('Sketch'),
      tileHeights(200),
    ],
  }),
});
