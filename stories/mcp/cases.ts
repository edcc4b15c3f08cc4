import type { McpUiStyles } from '@modelcontextprotocol/ext-apps';
import { defineExtensions } from 'fa-widget-sdk';
import { z } from 'zod';
import type { McpScene, McpSetup } from './mcp-scene.ts';
import teaOrder from './widgets/tea-order.js?raw';

/** One situation, which is both a story and a check in each browser. */
export interface McpCase extends McpSetup {
  shows: string;
  /** Brings it to where a reader can take over. Default: the model presents the tea order. */
  start?(scene: McpScene): Promise<unknown>;
  play(scene: McpScene): Promise<unknown>;
}

const TEA = { title: 'Tea', jsSource: teaOrder, heightHint: 180 };
const ORDER = '[widget Tea] order {"cups":1}';
const PIXEL = Uint8Array.from(
  atob('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7'),
  (byte) => byte.charCodeAt(0),
);

export const presentTea = (scene: McpScene) => scene.call(TEA);

function same(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, and got ${got}.`);
}

async function addCups(scene: McpScene, upTo: number) {
  for (let cups = 2; cups <= upTo; cups++) {
    await scene.press('Add');
    await scene.sees(`Cups: ${cups}`);
  }
}

const serverActions = (scene: McpScene) =>
  scene.asked('serverTools').map((text) => (JSON.parse(text) as { action: string }).action);

async function ordersTea(scene: McpScene, onWorker: boolean) {
  const { origin, usesWorker } = await scene.sees('Cups: 1');
  same('The origin, and the use of a worker', [origin, usesWorker], ['null', onWorker]);
  await addCups(scene, 2);
  await scene.press('Order');
  await scene.sees('Sent to the chat');
  same('The messages', scene.asked('message'), ['[widget Tea] order {"cups":2}']);
  await scene.reopen();
  await scene.sees('Cups: 2');
  same('Calls and messages', [serverActions(scene), scene.asked('message').length], [[], 1]);
}

const pressAndSee = (control: string, ...texts: string[]) =>
  async function play(scene: McpScene) {
    await scene.press(control);
    for (const text of texts) await scene.sees(text);
  };

export const CASES = {
  defaultPolicy: {
    shows:
      'Under the default policy the widget runs on the plain engine. It emits, and keeps its state.',
    play: (scene) => ordersTea(scene, false),
  },
  laxPolicy: {
    shows: 'Where the host allows it, the same widget runs in WebAssembly in a worker.',
    host: { policy: 'lax' },
    play: (scene) => ordersTea(scene, true),
  },
  followsTheHost: {
    shows: "The view follows the host's theme, locale and size, and asks it for the full screen.",
    host: { context: { locale: 'ja-JP' } },
    async play(scene) {
      const frame = scene.host.frame!;
      scene.host.setContext({ theme: 'dark' });
      await scene.sees('ja-JP, dark');
      scene.host.setContext({
        theme: 'light',
        containerDimensions: { maxHeight: 120, width: 400 },
      });
      await scene.sees('ja-JP, light');
      await scene.until('a frame within its room', () => frame.offsetHeight <= 120);
      scene.host.setContext({ containerDimensions: { maxHeight: 600, width: 400 } });
      await scene.until('a frame that has grown', () => frame.offsetHeight > 120);
      const variables = { '--color-background-primary': 'rgb(250, 245, 235)' } as McpUiStyles;
      scene.host.setContext({ styles: { variables } });
      await scene.until("the host's colour", (seen) => seen.surface === 'rgb(250, 245, 235)');
      await scene.press('Open full screen');
      await scene.until('the full screen', () => frame.style.position === 'fixed');
      await scene.press('Exit full screen');
      await scene.hears('fullscreen', 'inline');
    },
  },
  usesTheHost: {
    shows: 'Links, downloads and, once the user allows it, the model are the host’s.',
    async play(scene) {
      await pressAndSee('Menu', 'Menu: true')(scene);
      await scene.hears('openLinks', 'https://tea.example/menu');
      await pressAndSee('Receipt', 'Receipt: true')(scene);
      await scene.hears('downloadFile', '"text":"1 cups"');
      await pressAndSee('Advice', 'Advice failed: llm permission')(scene);
      await scene.press('Permissions');
      const { controls } = await scene.until('the sheet', (seen) => seen.controls.llm);
      same('The offer of the network', 'network' in controls, false);
      await scene.press('llm');
      await scene.press('Done');
      await scene.until('the sheet to close', (seen) => !seen.controls.Done);
      await pressAndSee('Advice', 'stand-in reply')(scene);
      same('The prompts', scene.asked('sampling'), ['Which tea?']);
    },
  },
  streaming: {
    shows: 'While the model writes, a placeholder has the title and the height.',
    start: (scene) =>
      scene.host.bridge.sendToolInputPartial({
        arguments: { title: 'Tea', heightHint: 180, jsSource: 'const sta' },
      }),
    async play(scene) {
      await scene.until('a placeholder', (it) => it.isWaiting && it.text.includes('Tea'));
      await presentTea(scene);
      await scene.sees('Cups: 1');
    },
  },
  cancelled: {
    shows: 'A call that is cancelled leaves a line, and no placeholder.',
    start: (scene) => scene.host.bridge.sendToolCancelled({}),
    play: async (scene) => same('Waiting', (await scene.sees('was cancelled')).isWaiting, false),
  },
  refused: {
    shows: 'The review refuses a broken widget on the server, and the view runs none of it.',
    start: (scene) => scene.call({ ...TEA, jsSource: 'missing()' }),
    async play(scene) {
      await scene.sees('The widget was not shown.');
      same('The refusal', scene.told.includes('The widget was not presented'), true);
    },
  },
  resultStripped: {
    shows: "A client that drops the result's _meta has no widget to show, and the model is told.",
    start: (scene) => scene.host.bridge.sendToolResult({ content: [] }),
    async play(scene) {
      await scene.sees('did not pass the widget on');
      await scene.hears('updateModelContext', 'The user does not see the widget.');
    },
  },
  noViews: {
    shows:
      "A client with no views gets the widget's texts, and the model hears of no presentation.",
    noViews: true,
    play(scene) {
      const has = (text: string) => scene.told.includes(text);
      same(
        'The result',
        [has('does not see'), has('Cups: 1'), has('presented')],
        [true, true, false],
      );
      return Promise.resolve();
    },
  },
  noMessages: {
    shows: "Without messages, an emit goes to the model's context, and the user is told.",
    host: { lacks: ['message'] },
    async play(scene) {
      await pressAndSee('Order', 'with the next one that you send')(scene);
      same('The context', scene.asked('updateModelContext'), [ORDER]);
    },
  },
  noMessagesOrContext: {
    shows: 'Without either, the user gets the text to copy.',
    host: { lacks: ['message', 'updateModelContext'] },
    play: pressAndSee('Order', 'Copy this into the chat', ORDER),
  },
  noTouch: {
    shows: 'A widget cannot speak as the user before they touch it, and its errors start no turn.',
    start: (scene) =>
      scene.call({
        title: 'Eager',
        jsSource: `jsr.fa.emit('loaded', {});
          jsr.view({}, () => ({type: 'button', text: 'Fail', onPressed: () => jsr.fetchJson('https://tea.example/')}));`,
      }),
    async play(scene) {
      await scene.press('Fail');
      await scene.hears('updateModelContext', 'network permission');
      same('The messages', scene.asked('message'), []);
    },
  },
  noViewState: {
    shows: 'Without view state the server keeps it, in one call for a burst of taps.',
    host: { lacks: ['viewState'] },
    async play(scene) {
      await addCups(scene, 4);
      await scene.reopen();
      await scene.sees('Cups: 4');
      same('The last calls', serverActions(scene).slice(-2), ['save', 'load']);
    },
  },
  smallViewState: {
    shows: 'A state that is too large for the host goes to the server.',
    host: { capabilities: { viewState: { maxBytes: 40 } } },
    async play(scene) {
      await addCups(scene, 2);
      await scene.reopen();
      await scene.sees('Cups: 2');
      same('The last call', serverActions(scene).at(-1), 'load');
    },
  },
  nowhereToSave: {
    shows:
      'With neither view state nor a way to the server, the user is told that nothing is saved.',
    host: { lacks: ['viewState', 'serverTools'] },
    server: { permissions: ['network'] },
    async play(scene) {
      await pressAndSee('Add', 'Cups: 2', 'are not being saved')(scene);
      await pressAndSee('Price', 'Price failed: this client does not let widgets reach')(scene);
    },
  },
  unreadableState: {
    shows: 'A state that cannot be read is not overwritten.',
    host: { lacks: ['viewState'] },
    server: {
      store: {
        readStorage: () => Promise.reject(new Error('the disk is away')),
        writeStorage: () => Promise.resolve(),
      },
    },
    async play(scene) {
      await pressAndSee('Add', 'Cups: 2', 'saves nothing: the disk is away')(scene);
      await scene.reopen();
      await scene.sees('Cups: 1');
      same('The calls', serverActions(scene), ['load', 'load']);
    },
  },
  noLinks: {
    shows: 'Without links, the user gets the address.',
    host: { lacks: ['openLinks'] },
    play: pressAndSee('Menu', 'Copy this address', 'https://tea.example/menu'),
  },
  noDownloads: {
    shows: 'Without downloads, the user gets the content.',
    host: { lacks: ['downloadFile'] },
    play: pressAndSee('Receipt', 'Copy the content of receipt.txt', 'Receipt failed'),
  },
  noFullScreenOrModel: {
    shows: 'Without a full screen or a model, the tile has no button for either.',
    host: { lacks: ['fullscreen', 'sampling'] },
    async play(scene) {
      await scene.press('Advice');
      const { controls } = await scene.sees('Advice failed');
      same(
        'The buttons',
        ['Open full screen' in controls, 'Permissions' in controls],
        [false, false],
      );
    },
  },
  noPermission: {
    shows: 'By default the server grants nothing.',
    play: pressAndSee('Price', 'Price failed: network permission'),
  },
  throughTheServer: {
    shows: 'With the permission, the server fetches for the widget.',
    server: { permissions: ['network'], backends: { fetch: () => Response.json({ euros: 3 }) } },
    play: pressAndSee('Price', 'Price: {"euros":3}'),
  },
  ownParts: {
    shows:
      "An author's folder is a tool, with its pictures and the embedder's component and service.",
    server: {
      extensions: defineExtensions({
        components: {
          badgeCard: {
            tag: 'tea-card',
            description: 'A tea.',
            props: z.object({ tea: z.string() }),
          },
        },
        services: {
          'tea.origin': {
            description: 'Where a tea grows.',
            args: z.object({ tea: z.string() }),
            call: ({ tea }) => `${tea} grows in Japan`,
          },
        },
      }),
      elementsScript: `customElements.define('tea-card', class extends HTMLElement {
        set tea(name) { this.textContent = 'Card of ' + name; }
      });`,
      widgets: [
        {
          name: 'show_tea',
          description: 'Shows a tea.',
          files: {
            'pixel.gif': PIXEL,
            'widget.js': `jsr.view({tea: '', origin: ''}, (s) => ({type: 'column', padding: 16, gap: 8, children: [
              {type: 'badgeCard', tea: s.tea},
              {type: 'image', src: 'pixel.gif', width: 8, height: 8},
              {type: 'markdown', data: '**' + (s.origin || 'Unknown') + '**'},
              {type: 'button', text: 'Origin', onPressed: async () => { s.origin = await jsr.hostCall('tea.origin', {tea: s.tea}); }},
            ]}));`,
          },
        },
      ],
    },
    start: (scene) => scene.call({ tea: 'Sencha' }, 'show_tea'),
    async play(scene) {
      await scene.sees('Unknown');
      await scene.until('the picture', ({ pictures }) => pictures.includes(1));
      await pressAndSee('Origin', 'Card of Sencha', 'Sencha grows in Japan')(scene);
    },
  },
} satisfies Record<string, McpCase>;
