// @module-tag real-input
import { ICON_NAMES } from '@fa-widget/tree';
import { describe, expect, test } from 'vitest';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';

const LONG = 'one two three four five six seven eight nine ten '.repeat(4);

const mountText = (props, options) => mountTree({ type: 'text', ...props }, options);

/** The left edge of one character of an element's text. */
function leftOf(element, index) {
  const node = [...element.childNodes].find((child) => child instanceof Text && child.length);
  const range = new Range();
  range.setStart(node, index);
  range.setEnd(node, index + 1);
  return range.getBoundingClientRect().left - element.getBoundingClientRect().left;
}

describe('text', () => {
  test.each([
    [{}, 20],
    [{ fontSize: 10 }, 14],
    [{ fontSize: 40 }, 57],
    [{ fontSize: 20, height: 1 }, 20],
    [{ fontSize: 20, lineHeight: 2, height: 1 }, 40],
    [{ fontSize: 20, lineHeight: 30 }, 30],
    [{ fontSize: 20, lineHeightPx: 24, lineHeight: 2 }, 24],
    [{ lineHeightPx: 50 }, 20],
  ])('a line in the style %j is %i px high', async (style, height) => {
    const { rect } = await mountText({ data: 'Ag', style });
    expect(rect()[3]).toBe(height);
  });

  test.each([
    ['an empty text has one line', { data: '' }, 20],
    ['newlines are kept, a last one too', { data: 'a\n\nb\n' }, 80],
    ['emoji and other scripts do not heighten a line', { data: 'a 🎨 ⌫ 語 ع' }, 20],
    ['maxLines cuts', { data: LONG, maxLines: 2 }, 40],
    ['maxLines cuts with an ellipsis', { data: LONG, maxLines: 3, overflow: 'ellipsis' }, 60],
    ['maxLines cuts with a fade', { data: LONG, maxLines: 2, overflow: 'fade' }, 40],
    ['maxLines adds no lines', { data: 'a', maxLines: 3 }, 20],
    ['an ellipsis alone gives one line', { data: `${LONG}\nmore`, overflow: 'ellipsis' }, 20],
  ])('%s', async (_, props, height) => {
    const { rect } = await mountText(props, { width: 120 });
    expect(rect()[3]).toBe(height);
    expect(rect()[2]).toBeLessThanOrEqual(120);
  });

  test.each([
    ['web', undefined, '2'],
    ['web', 'clip', 'none'],
    ['fa', undefined, 'none'],
  ])('on %s, with overflow %s, the line with an ellipsis is %s', async (target, overflow, line) => {
    const { at } = await mountText({ data: LONG, maxLines: 2, overflow }, { target, width: 120 });
    expect(getComputedStyle(at()).webkitLineClamp).toBe(line);
  });

  test('lines that do not fit in its height are cut off', async () => {
    const { element, at } = await mountText({ data: LONG, width: 100, height: 20 });
    const { left, top } = at().getBoundingClientRect();
    const showsAt = (y) => element.shadowRoot.elementFromPoint(left + 5, top + y) === at();
    expect([showsAt(10), showsAt(30)]).toEqual([true, false]);
  });

  test('a shadow lies under a gradient', async () => {
    const style = { gradient: { colors: ['red', 'blue'] }, shadows: [{ offsetX: 2 }] };
    const { textShadow, filter } = getComputedStyle((await mountText({ data: 'a', style })).at());
    expect([textShadow, filter]).toEqual(['none', expect.stringContaining('drop-shadow')]);
  });

  test('a word that is too long is broken', async () => {
    const { at } = await mountText({ data: 'm'.repeat(40) }, { width: 100 });
    expect(at().scrollWidth).toBe(100);
  });

  test('textAlign and alignment place it in a larger box', async () => {
    const { at, update } = await mountText({
      data: 'a',
      width: 200,
      style: { textAlign: 'right' },
    });
    expect(leftOf(at(), 0)).toBeGreaterThan(185);
    await update({ type: 'text', data: 'a', width: 200, height: 100, alignment: 'bottomRight' });
    const [outer, inner] = [at(), at().firstElementChild].map((one) => one.getBoundingClientRect());
    expect([inner.right, inner.bottom, inner.height].map(Math.round)).toEqual([
      outer.right,
      outer.bottom,
      20,
    ]);
  });

  test('right-to-left text runs from the right, and each paragraph has its own direction', async () => {
    const { at } = await mountText({ data: 'שלום!\nHi!' });
    expect(getComputedStyle(at()).direction).toBe('rtl');
    expect(leftOf(at(), 4)).toBeLessThan(leftOf(at(), 0));
    expect(leftOf(at(), 8)).toBeGreaterThan(leftOf(at(), 6));
  });

  test.each([
    ['<img src=x onerror=alert(1)> &amp;', '<img src=x onerror=alert(1)> &amp;'],
    [0, '0'],
    [[1, { a: true }], '[1, {a: true}]'],
  ])('%j stays text', async (data, shown) => {
    const { at } = await mountText({ data });
    expect([at().textContent, at().childElementCount]).toEqual([shown, 0]);
  });

  test.each(['x";background:url(/pixel);"', "x');color:red;('", 'x\n;position:fixed', 'x\\'])(
    'the font name %j stays a name',
    async (fontFamily) => {
      const { at } = await mountText({ data: 'a', style: { fontFamily, italic: true } });
      expect([...at().style]).toEqual(['font-family', 'font-style']);
    },
  );
});

describe('icon', () => {
  test('each name has a glyph in its size, and any other name the stand-in', async () => {
    const names = [...ICON_NAMES, 'mic', 'STAR'];
    const children = names.map((name) => ({ type: 'icon', name, size: 30 }));
    const { at } = await mountTree({ type: 'wrap', children });
    const glyphs = names.map((_, index) => at(`.children[${index}]`).querySelector('svg'));
    for (const glyph of glyphs) {
      expect(glyph.getBoundingClientRect()).toMatchObject({ width: 30, height: 30 });
      expect(glyph.getBBox().width).toBeGreaterThan(0);
    }
    const shapes = glyphs.map(({ innerHTML }) => innerHTML);
    expect(shapes.indexOf(shapes.at(-2))).toBe(ICON_NAMES.indexOf('widgets'));
    expect(shapes.at(-1)).toBe(shapes[names.indexOf('star')]);
  });

  test("it has a name, and the theme's colour unless it is given one", async () => {
    const { at, update } = await mountTree(
      { type: 'icon', name: 'wb_sunny' },
      { theme: { isDark: true } },
    );
    expect(at()).toHaveAccessibleName('wb sunny');
    expect(getComputedStyle(at()).color).toBe('rgb(255, 255, 255)');
    await update({ type: 'icon', name: 'wb_sunny', color: 'red' });
    expect(getComputedStyle(at()).color).toBe('rgb(244, 67, 54)');
  });

  test('an emoji is drawn as text', async () => {
    const { at } = await mountTree({ type: 'icon', name: '🎨', size: 40 });
    expect([at().textContent, getComputedStyle(at()).fontSize]).toEqual(['🎨', '40px']);
  });
});

describe('markdown', () => {
  const mountMarkdown = (data, options) => mountTree({ type: 'markdown', data }, options);
  const tags = (root) =>
    [...root.querySelectorAll(':not(svg, svg *)')].map((one) => one.localName).join(' ');

  test.each([
    ['# A\n\n**b** *c* ~~d~~ `e`', 'h1 p strong em del code'],
    ['- a\n  1. b\n\n---\n\n> c', 'ul li ol li hr blockquote p'],
    ['|a|\n|-:|\n|b|', 'table thead tr th tbody tr td'],
    ['```js\na < b\n```', 'pre code'],
  ])('%j is drawn as %s', async (data, expected) => {
    expect(tags((await mountMarkdown(data)).at())).toBe(expected);
  });

  test('it hugs its blocks, with 8 px between them, and blank takes no room', async () => {
    const { rect, update } = await mountMarkdown('a\n\nb');
    expect(rect()[3]).toBe(48);
    await update({ type: 'markdown', data: ' \n' });
    expect(rect().slice(2)).toEqual([0, 0]);
  });

  test.each([
    '<img src="/pixel" onerror="alert(1)">',
    '<style>p { background: url(/pixel) }</style>',
    '<script>alert(1)</script>',
    'a <code><iframe src="/page"></iframe></code>',
    '<span data-image="/pixel"></span>',
  ])('%s is shown as text', async (data) => {
    const { at } = await mountMarkdown(data);
    expect([at().textContent.trim(), tags(at())]).toEqual([data, 'p']);
  });

  test('links keep their words and lead nowhere', async () => {
    const { at } = await mountMarkdown('[a](javascript:alert(1)) https://example.test');
    expect([at().textContent.trim(), tags(at())]).toEqual(['a https://example.test', 'p u u']);
  });

  test('a task says whether it is done', async () => {
    const { at } = await mountMarkdown('- [x] a\n- [ ] b');
    const boxes = [...at().querySelectorAll('[role=img]')];
    expect(boxes.map((box) => box.ariaLabel)).toEqual(['Done', 'Not done']);
  });

  test('each block has its own direction', async () => {
    const { at } = await mountMarkdown('- مرحبا\n\nHello');
    const directions = [...at().children].map((block) => getComputedStyle(block).direction);
    expect(directions).toEqual(['rtl', 'ltr']);
  });

  test.each([
    [false, /^$/],
    [true, /^hello/],
  ])('with selectable %s, a drag selects %s', async (selectable, selected) => {
    const { at } = await mountTree({ type: 'markdown', data: 'hello wide world', selectable });
    // Two presses in one place would count as a double click.
    await mouse.move(at(), 1, selectable ? 4 : 16);
    await mouse.down();
    await mouse.move(at(), 60, 8, 3);
    await mouse.up();
    expect(String(getSelection())).toMatch(selected);
  });

  test('a long text that is drawn in pieces keeps each list and table whole', async () => {
    const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
    const list = lines(2500, (n) => `> ${n + 7}. item ${n}`);
    const table = `|a|b|\n|-|-|\n${lines(1200, (n) => `|x|${n}|`)}`;
    const { at } = await mountMarkdown(`${list}\n\n${table}\n\nEnd`);
    const texts = (selector) => [...at().querySelectorAll(selector)].map((one) => one.textContent);
    expect([...at().children].map(({ localName }) => localName)).toEqual([
      'blockquote',
      'table',
      'p',
    ]);
    expect(texts('ol[start="7"] > li').join('\n')).toBe(lines(2500, (n) => `item ${n}`));
    expect(texts('tbody:last-child td + td').join('\n')).toBe(lines(1200, String));
  });

  test.each([
    ['a vast paragraph', 'some words '.repeat(20_000).trim()],
    ['too many elements', `${'|a'.repeat(110)}\n${'|-'.repeat(110)}${'\na'.repeat(110)}`],
    ['a vast table', `${'|a'.repeat(5000)}\n${'|-'.repeat(5000)}${'\na'.repeat(5000)}`],
    ['too deep a nesting', `${'>'.repeat(15_000)} a`],
  ])('with %s it is shown as plain text', async (_, data) => {
    const { at, diagnostics } = await mountMarkdown(data);
    expect(at().textContent.trim()).toBe(data);
    expect(diagnostics).toMatchObject([{ code: 'draw-failed', path: 'root' }]);
  });
});
