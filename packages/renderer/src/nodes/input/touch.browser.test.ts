import { expect, test } from 'vitest';
import { cdp, commands, page } from 'vitest/browser';
import { mountTree } from '../../test/mount-tree.ts';

/** A real finger, at a point relative to an element's top-left corner as it was at the press. */
async function press(element, x, y) {
  const { left, top } = element.getBoundingClientRect();
  const touch = async (type, ...point) => {
    const touchPoints = point.length
      ? [await commands.pointOnPage(left + point[0], top + point[1])]
      : [];
    await cdp().send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', x, y);
  return { moveTo: (x, y) => touch('touchMove', x, y), lift: () => touch('touchEnd') };
}

/** A detector, sending each event under its own name, at the top of a list that scrolls. */
async function mountInList(...events) {
  const detector = {
    type: 'gestureDetector',
    ...Object.fromEntries(events.map((name) => [name, name])),
    child: { type: 'sizedBox', width: 200, height: 280 },
  };
  const { at, actions } = await mountTree(
    {
      type: 'listView',
      shrinkWrap: false,
      children: [detector, { type: 'sizedBox', height: 900 }],
    },
    { width: 200, height: 300 },
  );
  // A touch scrolls what has been painted.
  await page.screenshot({ save: false });
  return { list: at(), sent: () => actions.map(([id]) => id) };
}

async function swipeUp(list) {
  const finger = await press(list, 100, 250);
  for (const y of [200, 150, 100, 50]) await finger.moveTo(100, y);
  await finger.lift();
}

test('a touch taps once, though the browser follows it with a click', async () => {
  const { list, sent } = await mountInList('onTapDown', 'onTapUp', 'onTap');
  const clicked = new Promise((resolve) =>
    addEventListener('click', resolve, { capture: true, once: true }),
  );
  await (await press(list, 100, 100)).lift();
  await clicked;
  await new Promise(requestAnimationFrame);
  expect(sent()).toEqual(['onTapDown', 'onTapUp', 'onTap']);
});

test('a swipe over something to tap scrolls the list, and cancels the tap', async () => {
  const { list, sent } = await mountInList('onTap', 'onTapCancel');
  await swipeUp(list);
  await expect.poll(() => list.scrollTop).toBeGreaterThan(100);
  expect(sent()).toEqual(['onTapCancel']);
});

test('a swipe over something to drag pans it, and leaves the list still', async () => {
  const { list, sent } = await mountInList('onPanStart', 'onPanUpdate', 'onPanEnd');
  await swipeUp(list);
  await expect.poll(() => [...new Set(sent())]).toEqual(['onPanStart', 'onPanUpdate', 'onPanEnd']);
  expect(list.scrollTop).toBe(0);
});

test('a finger that is held makes a long press, and no tap', async () => {
  const { list, sent } = await mountInList('onTap', 'onLongPress', 'onLongPressUp');
  const finger = await press(list, 100, 100);
  await expect.poll(sent, { timeout: 5000 }).toEqual(['onLongPress']);
  await finger.lift();
  await expect.poll(sent).toEqual(['onLongPress', 'onLongPressUp']);
});

test('a finger scrolls a bottom sheet up, and from its top pulls it away', async () => {
  const child = {
    type: 'listView',
    shrinkWrap: false,
    children: [{ type: 'sizedBox', height: 900 }],
  };
  const { element, actions } = await mountTree(
    { type: 'bottomSheet', height: 300, onDismiss: 'gone', child },
    { width: 200, height: 600 },
  );
  const sheet = element.shadowRoot.querySelector('.sheet');
  await Promise.all(sheet.getAnimations().map(({ finished }) => finished));
  await page.screenshot({ save: false });
  const list = sheet.querySelector('.scrolls');
  const scrollEnded = new Promise((resolve) => list.addEventListener('scrollend', resolve));
  await swipeUp(sheet);
  await scrollEnded;
  expect(list.scrollTop).toBeGreaterThan(100);
  expect(actions).toEqual([]);

  list.scrollTop = 0;
  await page.screenshot({ save: false });
  const finger = await press(sheet, 100, 20);
  for (const y of [70, 140, 210, 280]) await finger.moveTo(100, y);
  await finger.lift();
  await expect.poll(() => actions.map(([id]) => id)).toEqual(['gone']);
});
