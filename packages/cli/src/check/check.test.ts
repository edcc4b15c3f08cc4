import { expect, test } from 'vitest';
import { fa, HELLO, MANIFEST, problemsOf, project } from '../test/project.ts';

const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n';
const drawing = (tree) => ({ 'app/widget.js': `jsr.render(${JSON.stringify(tree)});` });
const withModel = (src, files = {}) => ({
  'app/manifest.json': MANIFEST,
  'app/widget.js': `jsr.scene3d.create('s'); jsr.scene3d.addModel('s', { src: '${src}' });
    jsr.render({ type: 'scene3d', id: 's' });`,
  ...files,
});
const WEB_VIEW = drawing({ type: 'webView', src: 'page.html', height: 99 });
const BACK = drawing({ type: 'button', text: 'Back', onPressed: 'back' });
const wide = { type: 'sizedBox', width: 300 };

test.each([
  [
    { code: 'entry_missing', file: 'app/widget.js' },
    { 'app/manifest.json': { ...MANIFEST, files: ['a.js'] }, 'app/a.js': HELLO },
  ],
  [
    { code: 'import_differs', file: 'app/widget.js', line: 1 },
    {
      'app/manifest.json': { ...MANIFEST, files: ['a.js', 'widget.js'] },
      'app/a.js': HELLO,
      'app/widget.js': "import './a.js';",
    },
  ],
  [{ code: 'ignored-prop' }, drawing({ type: 'scroll', physics: 'never', child: wide })],
  [{ code: 'differs-on-fa', path: 'root' }, WEB_VIEW],
  [{ code: 'reserved-action', path: 'root' }, BACK],
  [
    { code: 'too-wide', path: 'root.child' },
    drawing({ type: 'center', child: { type: 'row', children: [wide, wide] } }),
  ],
  [{ code: 'resource-failed' }, withModel('apps/app/none.glb')],
  [{ code: 'resource-failed' }, withModel('apps/other/a.obj', { 'app/a.obj': TRIANGLE })],
  [{ code: 'resource-failed' }, withModel('apps/app/a.glb', { 'app/a.glb': '<html>' })],
  [
    { code: 'resource-failed', message: expect.stringContaining('a.bin') },
    withModel('apps/app/a.gltf', { 'app/a.gltf': { asset: {}, buffers: [{ uri: 'a.bin' }] } }),
  ],
  [{ fix: 'Write "apps/app/a.obj".' }, withModel('a.obj', { 'app/a.obj': TRIANGLE })],
])('--strict fails with %j', async (problem, files) => {
  project(files);
  const { code, json } = await fa('check', '--strict', '--json');
  expect([code, json().widgets[0].problems]).toMatchObject([1, [problem]]);
});

test.each([
  ['a webView in an app', { ...WEB_VIEW, 'app/manifest.json': MANIFEST }, 'fa'],
  ['a webView in a chat', WEB_VIEW, 'web'],
  ['back in a chat', BACK, 'web'],
  ['a model under apps/', withModel('apps/app/a.obj', { 'app/a.obj': TRIANGLE }), 'fa'],
  ['a large file', { 'app/widget.js': HELLO, 'app/a.bin': new Uint8Array(3e6) }, 'fa'],
])('%s is no problem on $2', async (_, files, target) => {
  project(files);
  expect(await problemsOf('--target', target)).toEqual([]);
});

test('an app that is not for the web is played with fakes', async () => {
  project({
    'app/manifest.json': { ...MANIFEST, calendar: true, platforms: ['ios'] },
    'app/widget.js': `jsr.fa.calendar().then(({ events }) => jsr.render({ type: 'text', data: typeof events.length }))`,
  });
  expect((await fa('run', '--json')).json()).toMatchObject({ ok: true, texts: ['number'] });
});

test('an error that only a missing mock caused fails nothing but a scenario', async () => {
  const fetching = `jsr.fetchJson('https://tides.example').catch(() => jsr.showError('Offline'));`;
  project({
    'app/manifest.json': { ...MANIFEST, network: true },
    'app/widget.js': fetching,
    'own/manifest.json': { ...MANIFEST, network: true },
    'own/widget.js': `jsr.showError('Broken'); ${fetching}`,
    'tested/widget.js': fetching,
    'tested/case.json': { allow: ['network'], expect: { messages: [] } },
  });
  expect(await problemsOf('app')).toMatchObject([{ severity: 'warning', code: 'mock-missing' }]);
  expect(await problemsOf('own')).toMatchObject([{ message: 'Broken' }, { code: 'mock-missing' }]);
  const { scenarios } = (await fa('test', '--json')).json();
  expect(scenarios.map(({ ok }) => ok)).toEqual([true, false, false]);
});
