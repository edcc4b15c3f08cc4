/* global host */
import { expect, test } from 'vitest';
import { run } from '../chat.ts';
import { openPage, startServer } from './site.ts';

const fetching = (url) =>
  `jsr.fetchJson('${url}').then(() => 'fetched', String).then((data) => jsr.render({ type: 'text', data }))`;

/** Each runs a source with `network` on and only `origin` allowed, and gives the text it draws. */
const HOSTS = {
  async Node(source, origin) {
    const widget = run({
      source,
      permissions: ['network'],
      allowUrl: (url) => url.origin === origin,
    });
    await widget.settled();
    return widget.state.tree.data;
  },
  async Chromium(source, origin) {
    const { page } = await openPage();
    return page.evaluate(
      async ([source, origin]) => {
        // Cookies go by host, so this one would be sent to every port of it.
        document.cookie = 'session=private';
        const options = { allowUrl: (url) => url.origin === origin };
        const { running } = await host.mount({ source, permissions: ['network'], options });
        return running.state.tree.data;
      },
      [source, origin],
    );
  },
};

const codes = () =>
  document
    .querySelector('fa-widget')
    .running.log()
    .diagnostics.map(({ code }) => code);

async function redirectingServer() {
  const forbidden = await startServer();
  const allowed = await startServer(({ url }, response) => {
    if (url !== '/direct') response.writeHead(302, { Location: forbidden.origin + url });
    response.end('{}');
  });
  return { allowed, forbidden };
}

test.each(Object.keys(HOSTS))(
  'in %s, no redirect takes fetchJson past the URL policy',
  async (name) => {
    const { allowed, forbidden } = await redirectingServer();
    const outcome = (url) => HOSTS[name](fetching(url), allowed.origin);
    expect(await outcome(`${allowed.origin}/direct`)).toBe('fetched');
    expect(await outcome(forbidden.origin)).toContain('does not let widgets fetch');
    expect(await outcome(`${allowed.origin}/moved`)).toMatch(/does not let/);
    expect(allowed.paths()).toEqual(['/direct', '/moved']);
    expect(allowed.requests.filter(({ headers }) => headers.cookie ?? headers.referer)).toEqual([]);
    expect(forbidden.connections).toBe(0);
  },
);

test('under a URL policy, the network permission lets no node load', async () => {
  const { allowed, forbidden } = await redirectingServer();
  const { page } = await openPage();
  await page.evaluate((src) => {
    const children = ['image', 'video', 'webView'].map((type) => ({ type, src, height: 50 }));
    const options = { allowUrl: (url) => url.href === src };
    return host.show({ type: 'column', children }, { permissions: ['network'], options });
  }, `${allowed.origin}/moved`);
  const blocked = async () =>
    (await page.evaluate(codes)).filter((code) => code === 'resource-blocked');
  await expect.poll(blocked, { timeout: 20_000 }).toHaveLength(3);
  expect(allowed.connections + forbidden.connections).toBe(0);
});

test('no redirect takes a 3D model past the URL policy', async () => {
  const { allowed, forbidden } = await redirectingServer();
  const { page } = await openPage();
  await page.evaluate((origin) => {
    const tree = { type: 'scene3d', height: 200, models: [{ src: `${origin}/moved.glb` }] };
    return host.show(tree, { allowResource: (url) => url.startsWith(`${origin}/`) });
  }, allowed.origin);
  await expect.poll(() => page.evaluate(codes), { timeout: 20_000 }).toContain('resource-failed');
  expect(allowed.paths()).toEqual(['/moved.glb']);
  expect(forbidden.connections).toBe(0);
});
