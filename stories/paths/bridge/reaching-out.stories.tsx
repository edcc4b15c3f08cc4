import { delay, http, HttpResponse } from 'msw';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, host, letPass, press, switchPermission } from '../steps/actions.ts';
import { authorIsAdvised, check, reported, sees } from '../steps/checks.ts';
import { appPath, attempt, permissionOff, probePath, rejects, resolves } from '../steps/probe.ts';
import { isPresented, present } from '../steps/tools.ts';
import type { Scene } from '../scene/scene.ts';

const meta = preview.meta({
  title: 'Paths/Bridge/Reaching out',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const hostOf = (name: string) => `${name}.paths.example`;
const urlAt = (name: string, path: string) => `https://${hostOf(name)}/${path}`;
const fetching = (label: string, name: string, path: string) =>
  attempt(label, `jsr.fetchJson('${urlAt(name, path)}')`);
const fetchFails = (cause: string) =>
  rejects('fetch-failed', `fetchJson failed for ${hostOf('weather')}: ${cause}`);

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0h3v2H0z" fill="#7dd3fc"/><path d="m0 2 1-1.3.7.8.4-.4L3 2z" fill="#0f766e"/></svg>';

/** Answers with `respond`, and notes each request. */
const noting = ({ notes }: Scene, url: string, respond: () => Response) =>
  http.get(url, () => {
    notes.push(url);
    return respond();
  });
const noRequest = check('No request has been sent', ({ notes }) => notes, []);

const opened = (...urls: string[]) =>
  check(
    `The page has been asked to open ${urls.join(', ') || 'nothing'}`,
    ({ fakes }) => fakes.openUrl.calls.map(({ request }) => request),
    urls.map((url) => ({ url })),
  );

const missingAsset = (label: string, path: string) => [
  attempt(label, `jsr.loadAsset('${path}')`),
  resolves({ __error: `no such file in the widget's folder: ${path}` }),
];

export const ExecNotAllowed = meta.story({
  tags: ['path:exec-not-allowed'],
  parameters: appPath({
    shows: 'A command that the manifest does not list never reaches the backend.',
    manifest: { allowedCommands: ['git'] },
    steps: [
      attempt('Run ls', "jsr.exec('ls -l')"),
      rejects('exec-not-allowed', permissionOff('this command')),
      check('The backend has not been called', ({ fakes }) => fakes.exec.calls, []),
    ],
  }),
});

export const FetchFailed = meta.story({
  tags: ['path:fetch-failed'],
  parameters: probePath({
    shows:
      'fetchJson is rejected on a network error, and for a body that is not JSON, too large or too slow. The time limit is lowered for the last.',
    onFa: 'It has no limit on size.',
    limits: ['fetchBytes', 'fetchMs'],
    setup: () => ({
      permissions: ['network'],
      network: [
        http.get(urlAt('weather', 'today'), () => HttpResponse.json({ celsius: 21 })),
        http.get(urlAt('weather', 'down'), () => HttpResponse.error()),
        http.get(urlAt('weather', 'page'), () =>
          HttpResponse.html('<h1>Not found</h1>', { status: 404 }),
        ),
        http.get(urlAt('weather', 'archive'), () => HttpResponse.json('a'.repeat(2 ** 21))),
        http.get(urlAt('weather', 'slow'), () => delay(5000).then(() => HttpResponse.json({}))),
      ],
    }),
    steps: [
      fetching('Works', 'weather', 'today'),
      resolves({ celsius: 21 }),
      fetching('Offline', 'weather', 'down'),
      fetchFails('Failed to fetch'),
      fetching('Not JSON', 'weather', 'page'),
      fetchFails('the body is not JSON (HTTP 404)'),
      fetching('Too large', 'weather', 'archive'),
      fetchFails('the body is larger than 2 MiB (limit: fetchBytes)'),
      host('Reload with a time limit of 0.2 s', (scene) => {
        scene.change({ options: { limits: { fetchMs: 200 } } });
        scene.reload();
      }),
      sees('Nothing has been tried yet.'),
      fetching('Too slow', 'weather', 'slow'),
      fetchFails('no answer within 0.2 s (limit: fetchMs)'),
    ],
  }),
});

export const FetchBlocked = meta.story({
  tags: ['path:fetch-blocked'],
  parameters: probePath({
    shows: "The embedder's URL policy refuses a host, although the network flag is on.",
    setup: (scene) => ({
      permissions: ['network'],
      options: { allowUrl: ({ host }) => host !== hostOf('tracker') },
      network: [noting(scene, urlAt('tracker', 'ping'), () => HttpResponse.json({}))],
    }),
    steps: [
      fetching('Ping', 'tracker', 'ping'),
      rejects('fetch-blocked', `this page does not let widgets fetch from ${hostOf('tracker')}`),
      noRequest,
    ],
  }),
});

export const ResourceBlocked = meta.story({
  tags: ['path:resource-blocked'],
  parameters: path({
    shows:
      'A remote picture is not requested until the network flag is on. Its placeholder names the host.',
    onFa: 'It loads pictures whatever the flag.',
    setup: (scene) => ({
      network: [
        noting(
          scene,
          urlAt('photos', 'hill.svg'),
          () =>
            new HttpResponse(PICTURE, {
              headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'no-store' },
            }),
        ),
      ],
    }),
    steps: [
      ask(
        'Show two hills',
        present({
          title: 'Hills',
          heightHint: 180,
          jsSource: `jsr.render({ type: 'image', url: '${urlAt('photos', 'hill.svg')}', width: 270, height: 180 });`,
        }),
      ),
      isPresented('Hills'),
      sees(hostOf('photos')),
      authorIsAdvised('resource-blocked', `This image may not load from ${hostOf('photos')}.`),
      noRequest,
      switchPermission('Network'),
      press('Done'),
      check(
        'The picture is drawn',
        (_, player) =>
          player.all<HTMLImageElement>('img').some(({ naturalWidth }) => naturalWidth > 0),
        true,
      ),
    ],
  }),
});

export const UrlNotOpened = meta.story({
  tags: ['path:url-not-opened'],
  parameters: probePath({
    shows: 'openUrl refuses a javascript: URL, and any URL that no tap has just led to.',
    onFa: 'It opens anything, at any time.',
    setup: () => ({ options: { clock: {} } }),
    steps: [
      attempt('Open a script', "jsr.openUrl('javascript:void 0')"),
      rejects('url-not-opened', 'cannot launch javascript:void 0'),
      authorIsAdvised('url-not-opened', 'jsr.openUrl was given a URL that it does not open.'),
      attempt(
        'Open in 10 s',
        `new Promise((go) => setTimeout(go, 10000)).then(() => jsr.openUrl('${urlAt('help', '')}'))`,
      ),
      letPass(10),
      rejects('url-not-opened', `cannot launch ${urlAt('help', '')}`),
      authorIsAdvised('url-not-opened', 'jsr.openUrl was called without a user gesture.'),
      opened(),
      attempt('Open now', `jsr.openUrl('${urlAt('help', '')}')`),
      resolves(true),
      opened(urlAt('help', '')),
    ],
  }),
});

export const AssetMissing = meta.story({
  tags: ['path:asset-missing'],
  parameters: appPath({
    shows: 'loadAsset resolves an error for a file that is missing or outside the folder.',
    onFa: 'A path with .. can leave the folder.',
    files: { 'words.txt': 'apple pear' },
    steps: [
      attempt('In the folder', "jsr.loadAsset('words.txt')"),
      resolves('apple pear'),
      missingAsset('Missing', 'numbers.txt'),
      missingAsset('Outside', '../words.txt'),
      reported(
        'resolved',
        'asset-missing',
        `{"__error":"no such file in the widget's folder: ../words.txt"}`,
      ),
    ],
  }),
});
