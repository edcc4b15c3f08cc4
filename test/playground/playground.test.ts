import { parseScenario } from 'fa-widget-sdk/testing';
import { strFromU8, unzipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { locator } from '../../stories/playground/locate.ts';
import { fromShareHash, toShareHash } from '../../stories/playground/share-link.ts';
import { zipFolder } from '../../stories/playground/widget-folder.ts';

const sketch = { source: "jsr.render('水 💧');", target: 'web', heading: '../Вода 2' } as const;

test('a link carries the widget, and nothing else', () => {
  const withPermissions = { ...sketch, permissions: ['network'] };
  expect(fromShareHash(toShareHash(withPermissions))).toEqual(sketch);
});

test('any source that the tool takes fits in a link, and a larger one is refused with the way out', () => {
  const noise = (length) => ({
    ...sketch,
    source: randomBytes(length).toString('base64').slice(0, length),
  });
  expect(fromShareHash(toShareHash(noise(65_536)))?.source).toHaveLength(65_536);
  expect(() => toShareHash(noise(200_000))).toThrow('Download it instead.');
});

test('a link that is cut short gives no widget', () => {
  expect(fromShareHash(toShareHash(sketch).slice(0, -8))).toBeUndefined();
});

test('a download is one folder with the source and a valid scenario', async () => {
  const file = zipFolder(sketch, ['llm']);
  const files = unzipSync(new Uint8Array(await file.arrayBuffer()));
  expect(file.name).toBe('вода-2.zip');
  expect(strFromU8(files['вода-2/widget.js']!)).toBe(sketch.source);
  expect(parseScenario(strFromU8(files['вода-2/case.json']!))).toMatchObject({
    target: 'web',
    allow: ['llm'],
  });
});

function marked(source, diagnostic) {
  const span = locator(source)(diagnostic);
  return span && source.slice(span.from, span.to);
}

const about = (node) => ({ path: 'root', node, message: 'There is no colour on a text.' });

test('a diagnostic is placed at its prop, in the literal that made its node', () => {
  const source = `[{ type: 'text', data: 'A', colour: a }, { type: 'text', text: 1, data: 'B', colour: b }]`;
  expect(marked(source, about({ type: 'text', text: 1, data: 'B', colour: 'red' }))).toBe(
    'colour: b',
  );
});

test('a node that two literals could have made gets no place', () => {
  const source = `[{ type: 'text', colour: a }, { type: 'text', colour: b }]`;
  expect(marked(source, about({ type: 'text', colour: 'red' }))).toBeUndefined();
});

test('a diagnostic about code is placed at the use, and not in a comment', () => {
  const message = 'Fa has no jsr.view: it belongs to the web target.';
  expect(locator('// jsr.view\njsr.view({}, draw);')({ message })).toEqual({ from: 12, to: 20 });
});
