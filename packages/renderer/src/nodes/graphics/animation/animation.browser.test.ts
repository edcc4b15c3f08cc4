import { describe, expect, onTestFinished, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';

// So long that nothing moves but by `seek`.
const DURATION = 1_000_000;
const SLOW = { duration: DURATION, curve: 'linear' };

const square = (side = 20) => ({ type: 'sizedBox', width: side, height: side });

async function mountAnimated(tree) {
  const mounted = await mountTree(tree, { width: 200, height: 200 });
  const running = () => mounted.element.shadowRoot.getAnimations();
  // Asking also makes the browser take the first styles, from which transitions start.
  const onMount = running();
  const seek = (share) =>
    running().forEach((animation) => {
      animation.pause();
      animation.currentTime = share * DURATION;
    });
  return {
    ...mounted,
    running,
    onMount,
    seek,
    style: (path) => getComputedStyle(mounted.at(path)),
  };
}

describe('curves', () => {
  test.each([
    ['linear', 0.25, 0.25],
    ['easeIn', 0.5, 0.315],
    ['easeOut', 0.5, 0.685],
    [undefined, 0.25, 0.129],
    ['wobbly', 0.25, 0.129],
    ['standard', 0.5, 0.776],
    ['fastOutSlowIn', 0.5, 0.776],
    ['standardAccelerate', 0.5, 0.315],
    ['standardDecelerate', 0.5, 0.685],
    ['emphasized', 0.1667, 0.4],
    ['emphasizedAccelerate', 0.5, 0.145],
    ['emphasizedDecelerate', 0.5, 0.875],
    ['decelerate', 0.25, 0.4375],
    ['bounce', 0.5, 0.766],
    ['bounceIn', 0.5, 0.234],
    ['elastic', 0.2, 1.25],
    ['elasticIn', 0.8, -0.25],
  ])('%s is at %f of the time %f of the way', async (curve, time, progress) => {
    const { onMount, seek } = await mountAnimated({ type: 'entrance', ...SLOW, curve });
    seek(time);
    expect(onMount[0].effect.getComputedTiming().progress).toBeCloseTo(progress, 2);
  });
});

describe('animatedContainer', () => {
  const box = (props) => ({
    type: 'animatedContainer',
    ...SLOW,
    width: 100,
    height: 100,
    ...props,
  });

  test('nothing plays on mount; size and decoration then move, while effects jump', async () => {
    const { onMount, update, seek, rect, style } = await mountAnimated(
      box({ decoration: { color: '#000' } }),
    );
    expect(onMount).toEqual([]);
    const decoration = { color: '#c80000', borderRadius: 20, borderColor: 'red', borderWidth: 8 };
    await update(box({ width: 200, decoration, padding: 10, opacity: 0.2 }));
    seek(0.5);
    expect(rect()[2]).toBe(150);
    expect(style()).toMatchObject({
      backgroundColor: 'rgb(100, 0, 0)',
      borderRadius: '10px',
      borderWidth: '4px',
      padding: '5px',
      opacity: '0.2',
    });
  });

  test('its transform and alignment move', async () => {
    const placed = (alignment, translateX) =>
      box({ alignment, transform: { translateX }, child: square() });
    const { update, seek, rect } = await mountAnimated(placed('topLeft', 0));
    await update(placed('bottomRight', 20));
    seek(0.5);
    expect(rect('.child')).toEqual([100, 90, 20, 20]);
  });

  test('its gradient blends', async () => {
    const shaded = (color) =>
      box({ decoration: { gradient: { colors: [color, color], end: 'centerRight' } } });
    const { update, seek, style } = await mountAnimated(shaded('#000'));
    await update(shaded('#c80000'));
    seek(0.5);
    expect(style().backgroundImage).toContain('640000ff');
  });

  test('a second change starts from where the first has come', async () => {
    const { update, seek, rect } = await mountAnimated(box({ width: 0 }));
    await update(box({ width: 200 }));
    seek(0.5);
    await update(box({ width: 40 }));
    seek(0.5);
    expect(rect()[2]).toBe(70);
  });
});

test('animatedOpacity fades in 300 ms, and keeps its space', async () => {
  const faded = (opacity, timing) => ({
    type: 'animatedOpacity',
    opacity,
    ...timing,
    child: square(),
  });
  const { update, seek, style, rect } = await mountAnimated(faded(1));
  expect(style().transitionDuration).toBe('0.3s');
  await update(faded(0, SLOW));
  seek(0.75);
  expect([style().opacity, rect()[2]]).toEqual(['0.25', 20]);
});

const pinned = (left) => ({
  type: 'stack',
  children: [{ type: 'animatedPositioned', ...SLOW, left, top: 0, child: square() }],
});

test('animatedPositioned moves in its stack', async () => {
  const { update, seek, rect } = await mountAnimated(pinned(0));
  await update(pinned(100));
  seek(0.3);
  expect(rect('.children[0].child')).toEqual([30, 0, 20, 20]);
});

describe('entrance', () => {
  const entrance = (props) => ({ type: 'entrance', ...SLOW, child: square(100), ...props });

  test.each([
    ['fade', '0', [50, 50, 100, 100]],
    ['spin', '0', [50, 50, 100, 100]],
    ['slideUp', '1', [50, 74, 100, 100]],
    ['slideDown', '1', [50, 26, 100, 100]],
    ['slideLeft', '1', [74, 50, 100, 100]],
    ['slideRight', '1', [26, 50, 100, 100]],
    ['scale', '1', [60, 60, 80, 80]],
    ['fadeScale', '0', [55, 55, 90, 90]],
  ])('%s holds its start during the delay', async (animation, opacity, place) => {
    const { style, rect } = await mountAnimated(entrance({ animation, delay: DURATION }));
    expect([style().opacity, rect()]).toEqual([opacity, place]);
  });

  test('it plays once, and again only under a new key', async () => {
    const { onMount, running, update } = await mountAnimated(entrance());
    onMount[0].finish();
    await update(entrance({ child: square() }));
    expect(running()).toEqual([]);
    await update(entrance({ key: 'next' }));
    expect(running()).toHaveLength(1);
  });

  test('without a duration it is skipped', async () => {
    expect((await mountAnimated(entrance({ duration: 0, delay: 500 }))).onMount).toEqual([]);
  });
});

const switcher = (switchKey, data, animation) => ({
  type: 'animatedSwitcher',
  ...SLOW,
  switchKey,
  animation,
  child: { type: 'text', data, width: 40 },
});

describe('animatedSwitcher', () => {
  const layers = (root) =>
    [...root.children].map((layer) => [layer.textContent.trim(), layer.inert]);

  test('the same key, as a string, updates in place', async () => {
    const { at, update, running } = await mountAnimated(switcher(1, 'a'));
    await update(switcher('1', 'b'));
    expect([layers(at()), running()]).toEqual([[['b', false]], []]);
  });

  test('a new key plays the new child in, and the old one, inert, backwards', async () => {
    const { at, update, seek, running } = await mountAnimated(switcher(1, 'a', 'slideLeft'));
    await update(switcher(2, 'b', 'slideLeft'));
    seek(0.25);
    expect(layers(at())).toEqual([
      ['a', true],
      ['b', false],
    ]);
    const shift = (layer) => new DOMMatrix(getComputedStyle(layer).transform).e;
    expect([...at().children].map(shift)).toEqual([10, 30]);
    running().forEach((animation) => animation.finish());
    await expect.poll(() => layers(at())).toEqual([['b', false]]);
  });

  test('children do not pile up under quick changes', async () => {
    const { at, update } = await mountAnimated(switcher(0, 'a'));
    for (let key = 1; key < 20; key++) await update(switcher(key, 'a'));
    expect(at().childElementCount).toBeLessThanOrEqual(5);
  });
});

test('with reduced motion every change is made at once', async () => {
  const prefer = (value) =>
    cdp().send('Emulation.setEmulatedMedia', {
      features: [{ name: 'prefers-reduced-motion', value }],
    });
  await prefer('reduce');
  onTestFinished(() => prefer(''));
  const everything = (step) => ({
    type: 'column',
    children: [
      { type: 'entrance', ...SLOW, child: square() },
      { type: 'animatedOpacity', ...SLOW, opacity: step },
      {
        type: 'animatedContainer',
        ...SLOW,
        width: 50 + step,
        alignment: step ? 'center' : 'topLeft',
        child: square(),
      },
      { type: 'expanded', child: pinned(step) },
      { type: 'expanded', child: { type: 'flChart', chartType: 'bar', values: [1, step] } },
      switcher(step, 'a'),
    ],
  });
  const { update, running, onMount, at } = await mountAnimated(everything(0));
  await update(everything(1));
  expect([onMount, running(), at('.children[5]').childElementCount]).toEqual([[], [], 1]);
});
