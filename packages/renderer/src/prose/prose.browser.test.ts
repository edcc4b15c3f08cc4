import { MAX_MARKDOWN_LENGTH } from '@fa-widget/tree';
import { expect, test } from 'vitest';
import { mountTree } from '../test/mount-tree.ts';

const markdown = (data) => ({ type: 'markdown', data });
const mount = (data) => mountTree(markdown(data), { target: 'web', fit: 'scroll', width: 320 });

test('a link is announced by click and by Enter, and one to a script is only text', async () => {
  const { element, at } = await mount('[Docs](https://example.com/a) [Run](javascript:alert(1))');
  const followed = [];
  element.addEventListener('fa-link', (event) => {
    event.preventDefault();
    followed.push(event.detail.url);
  });
  const links = at().querySelectorAll('a');
  expect(links).toHaveLength(1);
  links[0].click();
  links[0].dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  expect(followed).toEqual(['https://example.com/a', 'https://example.com/a']);
});

test('formulas become MathML, and prices stay text', async () => {
  const { at } = await mount('$$\\frac{a}{b}$$\n\nWith \\(x^2\\), it costs $5 or $10.');
  expect(at().querySelectorAll('math')).toHaveLength(2);
  expect(at().textContent).toContain('it costs $5 or $10.');
});

test('a formula that cannot be read is shown as its TeX, with a diagnostic', async () => {
  const { at, diagnostics } = await mount('$$\\frak{a$$');
  expect(at().textContent).toContain('\\frak{a');
  expect(diagnostics.map(({ code }) => code)).toEqual(['draw-failed']);
});

test('code is highlighted, and HTML stays text', async () => {
  const { at } = await mount('```js\nconst a = 1;\n```\n\n<img src=x> &amp; more');
  expect(at().querySelector('.hljs-keyword').textContent).toBe('const');
  expect(at().querySelector('img')).toBeNull();
  expect(at().textContent).toContain('<img src=x> & more');
});

test('a wide table scrolls inside its box', async () => {
  const row = `|${' Extraordinary |'.repeat(6)}\n`;
  const { at, rect } = await mount(`${row}|${'-|'.repeat(6)}\n${row}`);
  const scroller = at().querySelector('.prose-table');
  expect(rect()[2]).toBe(320);
  expect(scroller.scrollWidth).toBeGreaterThan(500);
});

test('a text that grows keeps its first blocks, and ends as if it had come whole', async () => {
  const text = '# Plan\n\nFirst *this*.\n\n1. One\n2. Two\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\nEnd.';
  const shape = (root) => [...root.querySelectorAll('*')].map((e) => e.localName + e.textContent);
  const { at, update } = await mount(text.slice(0, 12));
  const heading = at().querySelector('h1');
  for (let end = 13; end <= text.length; end++) await update(markdown(text.slice(0, end)));
  expect(at().querySelector('h1')).toBe(heading);
  expect(shape(at())).toEqual(shape((await mount(text)).at()));
});

test('a text past the limit is shown as it was written', async () => {
  const { at, diagnostics } = await mount('**a** '.repeat(MAX_MARKDOWN_LENGTH / 5));
  expect(at().querySelector('strong')).toBeNull();
  expect(at().textContent).toContain('**a**');
  expect(diagnostics.map(({ code }) => code)).toEqual(['draw-failed']);
});
