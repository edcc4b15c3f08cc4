import { beforeEach, describe, expect, test, vi } from 'vitest';
import { mountTree } from '../../../test/mount-tree.ts';

function solid(width, height) {
  return Object.assign(document.createElement('canvas'), { width, height }).toDataURL();
}

const WIDE = solid(80, 40);
const TALL = solid(20, 60);

/** A URL of the test's own server, which nothing else asks for. */
const ownUrl = () => `${location.origin}/picture-${crypto.randomUUID()}.png`;

// The browser keeps only 250 entries, and the modules have used them up.
beforeEach(() => performance.clearResourceTimings());

const wasRequested = (url) => performance.getEntriesByName(url).length > 0;

const imageIn = (root) => (root.localName === 'img' ? root : root.querySelector('img'));

async function mountPicture(node, options) {
  const mounted = await mountTree(node, options);
  await imageIn(mounted.at()).decode();
  return mounted;
}

function pixel(image, x, y) {
  const context = new OffscreenCanvas(100, 100).getContext('2d');
  context.drawImage(image, 0, 0, 100, 100);
  return [...context.getImageData(x, y, 1, 1).data];
}

describe('image', () => {
  test.each([
    [{}, [80, 40]],
    [{ width: 40 }, [40, 20]],
    [{ height: 100 }, [200, 100]],
    [{ width: 50, height: 50 }, [50, 50]],
    [{ width: 800 }, [400, 200]],
  ])('with %j it is %j', async (props, size) => {
    const { rect } = await mountPicture({ type: 'image', url: WIDE, ...props });
    expect(rect().slice(2)).toEqual(size);
  });

  test('it covers by default, and fitHeight fills the height', async () => {
    const node = { type: 'image', url: WIDE, width: 60, height: 60 };
    const { at, update } = await mountPicture({ ...node, filterQuality: 'none' });
    expect(getComputedStyle(at())).toMatchObject({
      objectFit: 'cover',
      imageRendering: 'pixelated',
    });
    await update({ ...node, fit: 'fitHeight' });
    await expect.poll(() => imageIn(at()).width).toBe(120);
  });

  test('an empty source draws nothing', async () => {
    const { rect } = await mountTree({ type: 'image', width: 50 });
    expect(rect().slice(2)).toEqual([0, 0]);
  });

  test('a failure shows an icon and is reported, until the source changes', async () => {
    const { at, rect, update, diagnostics } = await mountTree({ type: 'image', url: 'data:,no' });
    await expect.poll(() => at().ariaLabel).toBe('Image not available');
    expect(rect().slice(2)).toEqual([48, 48]);
    expect(diagnostics).toMatchObject([{ code: 'resource-failed', path: 'root' }]);
    await update({ type: 'image', url: WIDE });
    expect(at().src).toBe(WIDE);
  });

  test('the host resolves other sources; the old picture stays, and a late answer is dropped', async () => {
    const answers = {};
    const resolve = (source) => new Promise((answer) => (answers[source] = answer));
    const { at, update } = await mountTree(
      { type: 'image', url: 'external:a' },
      { resources: { resolve } },
    );
    expect(at().querySelector('progress')).toHaveAccessibleName('Loading image');
    answers['external:a'](WIDE);
    await expect.poll(() => at().src).toBe(WIDE);
    await update({ type: 'image', url: 'external:b' });
    await update({ type: 'image', url: 'external:c' });
    expect(at().src).toBe(WIDE);
    answers['external:c'](TALL);
    answers['external:b'](undefined);
    await expect.poll(() => at().src).toBe(TALL);
  });
});

describe.each([
  ['image', (url) => ({ type: 'image', url })],
  ['markdown', (url) => ({ type: 'markdown', data: `![A "cat"](${url})` })],
])('a picture in %s', (_, nodeFor) => {
  test('names its host, and is requested only once the page allows it', async () => {
    const url = ownUrl();
    const { element, at, diagnostics } = await mountTree(nodeFor(url));
    expect(imageIn(at())).toBeNull();
    expect(at()).toHaveTextContent(location.host);
    expect(diagnostics).toMatchObject([{ code: 'resource-blocked' }]);
    expect(wasRequested(url)).toBe(false);
    const allow = vi.fn(() => true);
    element.resources = { allow };
    await expect.poll(() => wasRequested(url)).toBe(true);
    expect(allow).toHaveBeenCalledWith(url);
  });

  test.each([
    '/picture.png',
    'picture.png',
    `//${location.host}/picture.png`,
    'javascript:alert(1)',
  ])('is never loaded from %s', async (url) => {
    const { at, diagnostics } = await mountTree(nodeFor(url), { resources: { allow: () => true } });
    expect(imageIn(at())).toBeNull();
    expect(diagnostics).toMatchObject([{ code: 'resource-failed' }]);
  });

  test('is drawn from a data URL', async () => {
    const { at } = await mountPicture(nodeFor(WIDE));
    expect(imageIn(at()).naturalWidth).toBe(80);
  });
});

describe('svg', () => {
  const HALF =
    '<svg viewBox="0 0 20 10"><rect width="10" height="10" fill="#00f" opacity=".5"/></svg>';

  test('a document needs no namespace, and has the size of its viewBox', async () => {
    const { rect, update, at } = await mountPicture({ type: 'svg', data: HALF });
    expect(rect().slice(2)).toEqual([20, 10]);
    await update({ type: 'svg', data: `<?xml version="1.0"?>\n${HALF}`, width: 100 });
    await at().decode();
    expect(rect().slice(2)).toEqual([100, 50]);
  });

  test('color recolours what is painted, and keeps its alpha', async () => {
    const { at } = await mountPicture({ type: 'svg', data: HALF, color: '#f00' });
    expect(pixel(at(), 25, 50)).toEqual([255, 0, 0, expect.closeTo(128, -1)]);
    expect(pixel(at(), 75, 50)[3]).toBe(0);
  });

  test('path data is filled in its viewBox', async () => {
    const { at } = await mountPicture({ type: 'svg', path: 'M0 0H1V2H0Z', viewBox: '0 0 2 2' });
    expect(pixel(at(), 25, 50)).toEqual([255, 87, 51, 255]);
    expect(pixel(at(), 75, 50)[3]).toBe(0);
  });

  test('a document neither runs nor fetches', async () => {
    const url = ownUrl();
    const data = `<svg viewBox="0 0 9 9" onload="top.svgRan=1"><title>Logo</title>
      <script>top.svgRan=1</script><style>@import url(${url});</style><image href="${url}"/></svg>`;
    const { at } = await mountPicture({ type: 'svg', data });
    expect([at().localName, at().alt]).toEqual(['img', 'Logo']);
    expect([top.svgRan, wasRequested(url)]).toEqual([undefined, false]);
  });

  test('a document stays still', async () => {
    const data = `<svg viewBox="0 0 1 1"><style>@keyframes a{0%,to{fill:red}}rect{animation:a 9s}</style>
      <rect width="1" height="1" fill="#00f"><set attributeName="width" to="0"></set></rect></svg>`;
    const { at } = await mountPicture({ type: 'svg', data });
    expect(pixel(at(), 50, 50)).toEqual([0, 0, 255, 255]);
  });

  test('a document that stands for too many elements is refused', async () => {
    const level = (_, n) => `<g id="a${n + 1}">${`<use href="#a${n}"/>`.repeat(10)}</g>`;
    const nested = (length) => ({
      type: 'svg',
      data: `<svg><path id="a0"/>${Array.from({ length }, level).join('')}</svg>`,
    });
    const { at, update, diagnostics } = await mountPicture(nested(2));
    await update(nested(5));
    expect(imageIn(at())).toBeNull();
    expect(diagnostics).toMatchObject([{ code: 'draw-failed' }]);
  });

  test('blank and malformed data show an icon', async () => {
    const { at, rect, update, diagnostics } = await mountTree({ type: 'svg' });
    expect(rect().slice(2)).toEqual([48, 48]);
    await update({ type: 'svg', data: '<svg><g></svg>', size: 30 });
    await expect.poll(() => diagnostics).toMatchObject([{ code: 'resource-failed' }]);
    expect(at()).toHaveAccessibleName('Image not available');
  });
});
