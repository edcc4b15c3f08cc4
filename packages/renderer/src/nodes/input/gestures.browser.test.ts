// @module-tag real-input
import { nodeTypes } from '@fa-widget/tree';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';

const EVENTS = Object.keys(nodeTypes.gestureDetector.props).filter((name) => name.startsWith('on'));
const area = { type: 'sizedBox', width: 200, height: 200 };
const speed = { velocityX: expect.any(Number), velocityY: expect.any(Number) };
const near = (point) =>
  Object.fromEntries(
    Object.entries(point).map(([key, value]) => [key, expect.closeTo(value, -0.5)]),
  );

/** A detector that sends each matching event under its own name. */
const detector = (pattern, props = {}) => ({
  type: 'gestureDetector',
  child: area,
  ...Object.fromEntries(EVENTS.filter((name) => pattern.test(name)).map((name) => [name, name])),
  ...props,
});
const ids = (actions) => actions.map(([id]) => id);

test('a tap sends down, up and tap, with the payload merged in', async () => {
  const { at, actions } = await mountTree(detector(/Tap/, { payload: { id: 1, x: 'lost' } }));
  await mouse.click(at(), 30, 40);
  expect(actions).toEqual([
    ['onTapDown', { id: 1, ...near({ x: 30, y: 40 }) }],
    ['onTapUp', { id: 1, ...near({ x: 30, y: 40 }) }],
    ['onTap', { id: 1, x: 'lost' }],
  ]);
});

test('a press that wanders off cancels the tap', async () => {
  const { at, actions } = await mountTree(detector(/Tap/));
  await mouse.move(at(), 30, 40);
  await mouse.down();
  await mouse.move(at(), 90, 40);
  await mouse.up();
  expect(actions.slice(1)).toEqual([['onTapCancel', {}]]);
});

test('a pan sends each step since the last, and goes on outside the box', async () => {
  const { at, actions } = await mountTree(detector(/Pan/));
  await mouse.move(at(), 30, 40);
  await mouse.down();
  await mouse.move(at(), 50, 40);
  await mouse.move(at(), 250, 50);
  await mouse.up();
  expect(actions).toEqual([
    ['onPanStart', near({ x: 30, y: 40 })],
    ['onPanUpdate', near({ x: 50, y: 40, dx: 20, dy: 0 })],
    ['onPanUpdate', near({ x: 250, y: 50, dx: 200, dy: 10 })],
    ['onPanEnd', speed],
  ]);
});

test('a hold sends moves from where it began, and beats the pan', async () => {
  const { at, actions } = await mountTree(detector(/LongPress|Pan/));
  await mouse.move(at(), 30, 40);
  await mouse.down();
  await expect.poll(() => ids(actions), { timeout: 5000 }).toContain('onLongPress');
  await mouse.move(at(), 50, 40);
  await mouse.move(at(), 70, 50);
  await mouse.up();
  expect(actions).toEqual([
    ['onPanCancel', {}],
    ['onLongPressStart', near({ x: 30, y: 40 })],
    ['onLongPress', {}],
    ['onLongPressMoveUpdate', near({ x: 50, y: 40, dx: 20, dy: 0 })],
    ['onLongPressMoveUpdate', near({ x: 70, y: 50, dx: 40, dy: 10 })],
    ['onLongPressEnd', speed],
    ['onLongPressUp', {}],
  ]);
});

test('a quick release is a tap, and the other gestures are cancelled', async () => {
  const { at, actions } = await mountTree(detector(/^onTap$|Pan|LongPress/));
  await userEvent.click(at());
  expect(actions).toEqual([
    ['onPanCancel', {}],
    ['onLongPressCancel', {}],
    ['onTap', {}],
  ]);
});

test('the wheel is sent without the payload', async () => {
  const { at, actions } = await mountTree(detector(/Scroll/, { payload: { id: 1 } }));
  await mouse.move(at(), 30, 40);
  await mouse.wheel(0, 60);
  await expect
    .poll(() => actions)
    .toEqual([['onScroll', { dx: expect.closeTo(0), dy: expect.any(Number) }]]);
  expect(actions[0][1].dy).toBeGreaterThan(0);
});

test.for([
  ['gestureDetector', 'button'],
  ['gestureDetector', 'inkWell'],
  ['gestureDetector', 'gestureDetector'],
  ['inkWell', 'button'],
  ['inkWell', 'gestureDetector'],
])('a tap does not bubble to a %s from a %s', async ([outer, inner]) => {
  const child = { type: inner, onTap: 'inner', text: 'Go', child: { type: 'text', data: 'Go' } };
  const { actions } = await mountTree({ type: outer, onTap: 'outer', child });
  await page.getByText('Go').click();
  expect(ids(actions)).toEqual(['inner']);
});

test.for(['inkWell', 'gestureDetector'])(
  '%s is a button for the mouse and the keyboard',
  async (type) => {
    const { actions } = await mountTree({
      type,
      onTap: 'open',
      payload: { id: 7 },
      child: { type: 'text', data: 'Open' },
    });
    await userEvent.tab();
    await userEvent.keyboard(' ');
    await page.getByRole('button', { name: 'Open' }).click();
    expect(actions).toEqual(Array(2).fill(['open', { id: 7 }]));
  },
);

test('in a stack the top child gets the pointer, unless it ignores it', async () => {
  const stack = (props) => ({
    type: 'stack',
    children: [
      detector(/^$/, { onTap: 'beneath' }),
      detector(/^$/, { onTap: 'top', opacity: 0, ...props }),
    ],
  });
  const { at, actions, update } = await mountTree(stack());
  await mouse.click(at(), 10, 10);
  await update(stack({ ignorePointer: true }));
  await mouse.click(at(), 10, 10);
  expect(ids(actions)).toEqual(['top', 'beneath']);
});
