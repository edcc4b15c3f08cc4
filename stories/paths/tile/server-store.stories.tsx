import { httpStore, type RemoteStore } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { LINK } from '../../../packages/adapters/src/server/link-key.ts';
import { storeHandler } from '../../../packages/adapters/src/server/store-handler.ts';
import { path } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { takeDeadline } from '../scene/stubs.ts';
import { host } from '../steps/actions.ts';
import { check, sees } from '../steps/checks.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/A store on a server',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const pages = new WeakMap<Scene, HTMLIFrameElement>();
const outages = new WeakSet<Scene>();

const addressOf = ({ database }: Scene) => `https://store.paths.example/${database}`;
const keptKeys = (scene: Scene) =>
  Object.keys(localStorage).filter((key) => key.includes(addressOf(scene)));
const say = (scene: Scene, text: string) => scene.show({ kind: 'elsewhere', text });

/** A server with no data, which shows the writes that it gets. */
function answer(scene: Scene, { body, signal }: RequestInit): Promise<Response> {
  if (outages.has(scene)) return Promise.reject(new TypeError('Failed to fetch'));
  const { method, writes = [] } = JSON.parse(body as string) as {
    method: string;
    writes?: { key: string; json: string }[];
  };
  if (method === 'changes') {
    return new Promise((_, reject) => signal!.addEventListener('abort', reject));
  }
  for (const { key, json } of writes) say(scene, `The server got ${key} = ${json}.`);
  const result = method === 'version' ? 0 : writes.map(() => ({ changed: true }));
  return Promise.resolve(Response.json({ account: 'ada', result }));
}

/** Ends the scene's page with no warning to its store, and opens a new one. */
async function loadPage(scene: Scene): Promise<RemoteStore> {
  const { default: storePage } = await import('../scene/store-page.ts?page-script');
  pages.get(scene)?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    hidden: true,
    srcdoc: `<script type="module" src="${storePage}"></script>`,
  });
  scene.onDispose(() => {
    frame.remove();
    for (const key of keptKeys(scene)) localStorage.removeItem(key);
  });
  const { detail: createStore } = await new Promise<CustomEvent<typeof httpStore>>((loaded) => {
    frame.addEventListener('store-page', loaded as EventListener);
    document.body.append(frame);
  });
  const store = createStore(addressOf(scene), { fetch: (_, init) => answer(scene, init) });
  pages.set(scene, frame);
  return store;
}

const keeps = (text: string, count: number) =>
  check(text, (scene) => keptKeys(scene).length, count);

export const WritesOutliveReload = meta.story({
  tags: ['path:storage-kept-over-reload'],
  parameters: path({
    shows:
      'In an outage, httpStore keeps unsaved writes in the browser over a reload, and sends them when the server is back.',
    setup: () => ({ screen: { kind: 'elsewhere', text: 'No page is open yet.' } }),
    steps: [
      host('Open a page, take the server away and save 11 laps', async (scene) => {
        const store = await loadPage(scene);
        await store.readStorage('laps');
        outages.add(scene);
        store.subscribe(() => store.error && say(scene, store.error.message));
        void store.writeStorage('laps', { key: 'laps', value: 11, writer: 'page' });
      }),
      sees(
        'The latest changes are not saved yet (the server did not answer). They are sent again until they are.',
      ),
      host('Reload the page', async (scene) => {
        await loadPage(scene);
        say(scene, 'The page is new, and the server is still away.');
      }),
      keeps('The browser still keeps the write', 1),
      host('Bring the server back', (scene) => outages.delete(scene)),
      sees('The server got laps = 11.'),
      keeps('The browser keeps nothing more', 0),
    ],
  }),
});

export const ServerSilent = meta.story({
  tags: ['path:storage-server-silent'],
  parameters: path({
    shows:
      'httpStore gives a request up when the server has not answered it in 40 s, and sends it again.',
    setup(scene) {
      takeDeadline(scene, 40_000);
      return { screen: { kind: 'elsewhere', text: 'Nothing has been read yet.' } };
    },
    steps: [
      host('Read from a server that never answers', (scene) => {
        let sent = 0;
        const store = httpStore(addressOf(scene), {
          fetch: (_, { signal }) => {
            say(scene, `Request ${++sent} waits for the server.`);
            return new Promise((_, reject) => signal!.addEventListener('abort', reject));
          },
        });
        scene.onDispose(() => void store.close());
        store.readStorage('laps').catch(({ message }: Error) => say(scene, message));
      }),
      sees('Request 1 waits for the server.'),
      host('Let 40 s pass', (scene) => scene.release()),
      sees('Request 2 waits for the server.'),
    ],
  }),
});

/** Ada's store, on a database that is down. */
const storeOfAda = {
  [LINK]: { account: 'ada', version: () => Promise.reject(new Error('db.internal refused')) },
} as unknown as RemoteStore;

const send = (what: string, body: () => object, init?: RequestInit) =>
  host(`Send ${what}`, async (scene) => {
    const request = new Request(addressOf(scene), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body()),
      ...init,
    });
    const response = await storeHandler(request, storeOfAda, { onError() {} });
    say(scene, `HTTP ${response.status}: ${((await response.json()) as { error: string }).error}`);
  });

export const RequestRefused = meta.story({
  tags: ['path:store-request-refused'],
  parameters: path({
    shows:
      "storeHandler refuses a request that is too large, malformed or another user's, and hides why its database failed.",
    setup: () => ({ screen: { kind: 'elsewhere', text: 'Nothing has been sent yet.' } }),
    steps: [
      send('a request by PUT', () => ({ method: 'version' }), { method: 'PUT' }),
      sees('HTTP 405: Use POST.'),
      send('a request of 8 MiB', () => ({ method: 'version', more: 'x'.repeat(2 ** 23) })),
      sees('HTTP 413: The body must be at most 8388608 bytes.'),
      send('an unknown method', () => ({ method: 'drop' })),
      sees(
        "HTTP 400: The store cannot take this request: method: Invalid discriminator value. Expected 'version' | 'read' | 'write' | 'changes'.",
      ),
      send("a request from Ben's page", () => ({ method: 'version', account: 'ben' })),
      sees('HTTP 409: another user has signed in since this page was opened'),
      send('a sound request, while the database is down', () => ({ method: 'version' })),
      sees("HTTP 503: the server's database failed"),
    ],
  }),
});
