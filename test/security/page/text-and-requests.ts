/* global host */
import { nodeGroups } from '@fa-widget/tree';
import { expect, test } from 'vitest';
import { NODE_TYPES, nodesCarrying, piled } from './filled-nodes.ts';
import { openPage, startServer } from './site.ts';

const NODES_PER_TREE = 200;

/** Breaks out of an attribute, an element, a CSS string or a declaration, wherever it is put. */
const markup = (url) =>
  `red;--injected:1;background:url(${url}/css);"');--injected:1;a" data-injected="1' data-injected='1">` +
  `</style><x-injected></x-injected><img src="${url}/img" onerror="window.injected=1">` +
  `\n\n![a](${url}/markdown) [b](${url}/link) <${url}/autolink>`;

/** What the page holds that `markup` or a URL could only have caused by being taken as code. */
function findInjections(url) {
  const found = window.injected ? ['a script ran'] : [];
  const isInjected = ({ name, value }) =>
    name === 'data-injected' ||
    name.startsWith('on') ||
    (/^(src|srcset|srcdoc|href|xlink:href|poster|action|data|ping)$/.test(name) &&
      value.includes(url) &&
      !value.startsWith('data:image/'));
  for (const element of host.elementsIn(document)) {
    if (
      element.localName === 'x-injected' ||
      [...element.attributes].some(isInjected) ||
      element.style?.getPropertyValue('--injected') ||
      (element.localName === 'style' && element.textContent.includes('--injected'))
    ) {
      found.push(element.cloneNode().outerHTML.slice(0, 300));
    }
  }
  return found.slice(0, 3);
}

const dataUrl = (type, text) => `data:${type};base64,${btoa(text)}`;

/** Files that name another file, each in its own format. */
function filesPointingAt(url) {
  const gltf = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: `${url}/texture.png` }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: `${url}/buffer.bin`, byteLength: 36 }],
  };
  return {
    'a.gltf': ['model/gltf+json', JSON.stringify(gltf)],
    'a.obj': ['model/obj', `mtllib ${url}/a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3`],
    'a.html': [
      'text/html',
      `<img src="${url}/from-page"><link rel="preconnect" href="${url}"><meta http-equiv="refresh" content="0;${url}/refresh">`,
    ],
    'a.m3u8': [
      'application/vnd.apple.mpegurl',
      `#EXTM3U\n#EXT-X-VERSION:3\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${url}/segment.ts\n#EXT-X-ENDLIST\n`,
    ],
    'a.svg': [
      'image/svg+xml',
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.injected=1">
        <style>@import "${url}/import"; @font-face { font-family: a; src: url(${url}/font) }</style>
        <image href="${url}/image" width="9" height="9"/><use href="${url}/use#a"/><text font-family="a">a</text>
        <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="${url}/foreign"/></foreignObject>
      </svg>`,
    ],
  };
}

/** Each place where a node takes a source. */
const loadersOf = (src) => [
  { type: 'image', url: src },
  { type: 'circleAvatar', imageUrl: src, image: src },
  { type: 'markdown', data: `![a](<${src}>)` },
  { type: 'video', src, autoPlay: true },
  { type: 'audio', src, autoPlay: true },
  { type: 'audio_player', src },
  { type: 'webView', src },
  { type: 'scene3d', engine: 'flame', id: src, models: [{ src }] },
];

/** A request that the page starts now is heard after any that its nodes had started. */
async function drain(page) {
  const { origin } = await startServer();
  await page.waitForLoadState('networkidle');
  await page.evaluate((url) => fetch(url).then(host.nextFrame), `${origin}/drain`);
}
const withoutDrain = (requests) => requests.filter((url) => !url.endsWith('/drain'));

test('no prop of any node becomes markup, a style or a request', { timeout: 240_000 }, async () => {
  const server = await startServer();
  const { page, requests, errors } = await openPage();
  const injections = {};
  let count = 0;
  for (const [group, types] of Object.entries(nodeGroups)) {
    const nodes = Object.keys(types).flatMap((type) => [
      ...nodesCarrying(markup(server.origin), type, { inEveryLeaf: true }),
      ...nodesCarrying(`${server.origin}/a.glb`, type),
    ]);
    for (let start = 0; start < nodes.length; start += NODES_PER_TREE) {
      const tree = JSON.stringify(piled(nodes.slice(start, start + NODES_PER_TREE)));
      await page.evaluate((json) => host.show(JSON.parse(json)), tree);
      const found = await page.evaluate(findInjections, server.origin);
      if (found.length > 0) injections[group] = found;
    }
    count += nodes.length;
  }
  console.info(`Drew ${count} generated nodes of ${NODE_TYPES.length} types.`);
  await drain(page);
  expect(injections).toEqual({});
  expect(withoutDrain(requests)).toEqual([]);
  expect(server.connections).toBe(0);
  expect(errors).toEqual([]);
});

test('those checks do see markup that is taken as markup, a style or a request', async () => {
  const server = await startServer();
  const { page, requests } = await openPage();
  const payload = markup(server.origin);
  await page.evaluate((text) => host.add('p', { style: `color:${text}` }), payload);
  expect(await page.evaluate(findInjections, server.origin)).toHaveLength(1);
  await page.evaluate((innerHTML) => host.add('div', { innerHTML }), payload);
  await expect.poll(() => page.evaluate(findInjections, server.origin)).toContain('a script ran');
  expect(requests).toContain(`${server.origin}/img`);
  expect(server.connections).toBeGreaterThan(0);
});

test('with a grant, the same generated nodes do make their requests', async () => {
  const server = await startServer();
  const { page } = await openPage();
  await page.evaluate(
    (origin) => host.show({}, { allowResource: (url) => url.startsWith(`${origin}/`) }),
    server.origin,
  );
  for (const type of ['image', 'video', 'audio', 'audio_player', 'webView', 'scene3d']) {
    const path = `/${type}.glb`;
    await page.evaluate(
      (tree) => host.show(tree),
      piled(nodesCarrying(server.origin + path, type)),
    );
    await expect.poll(server.paths, { timeout: 20_000, message: type }).toContain(path);
  }
}, 120_000);

test('no disguised URL, and no file that names one, causes a request', async () => {
  const server = await startServer();
  const { page, requests } = await openPage();
  const files = Object.entries(filesPointingAt(server.origin));
  const address = server.origin.slice('http://'.length);
  const sources = [
    ...[
      '//',
      '\\\\',
      'http:',
      'http:/',
      ' HTTP://',
      'ht\ntp://',
      '\u0001http://',
      'file:http://',
    ].map((start) => `${start}${address}/disguised`),
    '/same-origin',
    '../../outside',
    'javascript:top.injected=1',
    ...files.flatMap(([name, [type, text]]) => [name, `file:${name}`, dataUrl(type, text)]),
  ];
  const folder = Object.fromEntries(files.map(([name, [, text]]) => [name, text]));
  const nodes = [...sources.flatMap(loadersOf), { type: 'svg', data: folder['a.svg'] }];
  folder['widget.js'] = `jsr.render(${JSON.stringify(piled(nodes))})`;
  // Browsers start no clip by themselves before the first click.
  await page.mouse.click(1, 1);
  await page.evaluate((files) => host.mount({ files }).then(host.nextFrame), folder);
  // What is tested is an absence, and loaders give no word that they have given up.
  await page.waitForTimeout(2000);
  await drain(page);
  expect(await page.evaluate(() => document.querySelector('fa-widget').running.state.status)).toBe(
    'running',
  );
  expect(withoutDrain(requests)).toEqual([]);
  expect(server.paths()).toEqual([]);
  expect(server.connections).toBe(0);
  expect(await page.evaluate(findInjections, server.origin)).toEqual([]);
}, 120_000);

test('titles, reasons, events, errors and replies stay text in the chat and its prompts', async () => {
  const server = await startServer();
  const { page, requests } = await openPage();
  const text = `"><x-injected></x-injected><img src="${server.origin}/img"> ![a](${server.origin}/md)`;
  await page.evaluate((text) => {
    const json = JSON.stringify(text);
    const jsSource = `jsr.render({ type: ${json} }); jsr.fa.emit(${json}, { text: ${json} });
      jsr.fa.keys.request('KEY', ${json}).catch(() => {}); setTimeout(() => { throw ${json}; });`;
    const calls = [
      { id: 'a', name: text, arguments: { text } },
      { id: 'b', name: 'dynamic_message', arguments: { title: text, jsSource } },
    ];
    const agent = {
      async run({ say, callTools }) {
        await say(text);
        await callTools(calls.splice(0));
      },
    };
    const session = host.createChatSession({ review: false });
    host.add('fa-chat', { session, agent, permissions: ['keys'], style: 'height:880px' });
    session.send(text);
  }, text);
  await page.locator('[part=reason]', { hasText: text }).waitFor();
  await page.locator('[part=error-strip], [part~=error-strip]').waitFor();
  expect(await page.locator('[part=heading]').first().textContent()).toBe(text);
  await drain(page);
  // A picture in the assistant's own Markdown becomes a link, which requests nothing by itself.
  const found = await page.evaluate(findInjections, server.origin);
  expect(found.filter((element) => !element.startsWith('<a '))).toEqual([]);
  expect(withoutDrain(requests)).toEqual([]);
});
