// @module-tag real-input
import { expect, test, vi } from 'vitest';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';
import { codes, eventually, served } from './test/fixtures.ts';

const PAGE = new URL('test/poster.svg?no-inline', import.meta.url).href;
const resources = { allow: () => true };
const view = (more) => ({ type: 'webView', src: PAGE, height: 100, ...more });

/** The browser may drop a click on a frame whose place it has yet to learn, so this tries again. */
function clickPage(tree, path) {
  tree.actions.length = 0;
  return eventually(async () => {
    if (tree.actions.length === 0) await mouse.click(tree.at(path), 50, 50);
    return tree.actions.length;
  }).toBeGreaterThan(1);
}

test("a click in a page reaches its own node's handler, as a string", async () => {
  const children = [view({ onMessage: 'first' }), view({ onEvent: 'second' })];
  const tree = await mountTree({ type: 'column', children }, { resources });
  await eventually(() => tree.actions.toSorted()).toEqual([
    ['first', { value: 'origin null' }],
    ['second', { value: 'origin null' }],
  ]);
  postMessage({ type: 'jsr', data: 'from the host page' }, '*');
  await clickPage(tree, '.children[1]');
  expect(tree.actions.slice(0, 2)).toEqual([
    ['second', { value: '{"clicks":1}' }],
    ['second', { value: 'as text' }],
  ]);
});

test('a re-render keeps the page, and removal stops listening', async () => {
  const tree = await mountTree(view({ onMessage: 'old' }), { resources });
  await eventually(() => tree.actions.length).toBe(1);
  const page = tree.at().querySelector('iframe').contentWindow;
  tree.element.resources = { ...resources };
  await tree.update(view({ onMessage: 'new', height: 120 }));
  expect(tree.at().querySelector('iframe').contentWindow === page).toBe(true);
  await clickPage(tree);
  expect(tree.actions[0]).toEqual(['new', { value: '{"clicks":1}' }]);

  const removed = vi.spyOn(window, 'removeEventListener');
  await tree.update({ type: 'text', data: 'gone' });
  expect(removed).toHaveBeenCalledWith('message', expect.any(Function));
  removed.mockRestore();
});

test.each([
  [served('survey.html'), 'resource-blocked', `Not allowed to load from ${location.host}`],
  [' DATA:text/html,hello', 'resource-blocked', 'This page needs the network permission.'],
  ['javascript:void 0', 'resource-failed', 'Could not load javascript:void 0'],
  ['page.html', 'resource-failed', 'Could not load page.html'],
])('%s gets no frame without a grant', async (src, code, text) => {
  const tree = await mountTree(view({ src }), { resources: { resolve: () => PAGE } });
  expect(tree.at().querySelector('iframe')).toBeNull();
  expect([codes(tree), tree.at().textContent.trim()]).toEqual([[code], text]);
});
