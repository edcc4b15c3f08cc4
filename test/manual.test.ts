import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PERMISSIONS } from 'fa-widget-sdk';
import { bootWidget, fakeBackends } from 'fa-widget-sdk/testing';
import { expect, test } from 'vitest';
import { manualContents } from '../.storybook/manual/contents.ts';
import { isLiveSample, readPage, ROOT, targetsOf } from '../.storybook/manual/read-page.ts';

const pages = manualContents().map(({ path }) => readPage(path));

const hasAnchor = (path, anchor) => [...readPage(path).anchors.values()].includes(anchor);

const brokenIn = (page) =>
  targetsOf(page)
    .filter(
      ({ path, anchor }) =>
        !existsSync(join(ROOT, path)) ||
        (anchor && path.endsWith('.md') && !hasAnchor(path, anchor)),
    )
    .map(({ path, anchor }) => `${page.path} names ${path}${anchor ? `#${anchor}` : ''}`);

test('every link, anchor and picture of the manual leads somewhere', () => {
  expect(pages.flatMap(brokenIn)).toEqual([]);
});

test('a missing page, anchor or picture is found', () => {
  const text = [
    '[a](gone.md) [b](limits.md#gone) [c](limits.md#a-widgets-folder) [d](https://example.com)',
    '<img width="9" src="gone.png">',
    '| A |\n| - |\n| ![e](gone.jpg) |',
  ].join('\n\n');
  expect(brokenIn(readPage('docs/control.md', text))).toEqual(
    ['gone.md', 'limits.md#gone', 'gone.png', 'gone.jpg'].map(
      (name) => `docs/control.md names docs/${name}`,
    ),
  );
});

test('a reader gets from the README to every page and picture in docs/', () => {
  const named = pages.flatMap((page) => targetsOf(page).map(({ path }) => path));
  const files = readdirSync(join(ROOT, 'docs'), { recursive: true })
    .map((file) => `docs/${file.replaceAll('\\', '/')}`)
    .filter((path) => /\w\.\w+$/.test(path));
  expect(files.filter((path) => !named.includes(path))).toEqual([]);
});

test('a file of the repository that the architecture page names exists', () => {
  const named = pages
    .filter(({ path }) => path === 'docs/architecture.md')
    .flatMap(({ tokens }) => tokens.flatMap(({ raw }) => [...raw.matchAll(/`([\w./-]+)`/g)]))
    .map(([, path]) => path)
    .filter((path) => /^(packages|stories|test|scripts|entries|\.storybook)\//.test(path));
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

const liveSamples = pages.flatMap(({ path, tokens }) =>
  tokens
    .filter((token) => token.type === 'code' && isLiveSample(token))
    .map(({ text }, index) => [index + 1, path, text]),
);

test.for(liveSamples)('live sample %i of %s draws with no error', async ([, , source]) => {
  const widget = await bootWidget(
    source,
    { target: 'web', allow: PERMISSIONS.filter((flag) => flag !== 'network') },
    { backends: fakeBackends({ keys: {} }) },
  );
  await widget.awaitFirstRender();
  const { tree, errors, diagnostics } = widget.snapshot();
  widget.dispose();
  expect({ tree, errors, diagnostics }).toEqual({
    tree: expect.any(Object),
    errors: [],
    diagnostics: [],
  });
});
