// @module-tag real-input
import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';

const role = (kind, name) => page.getByRole(kind, { name, exact: true });
const text = (data) => ({ type: 'text', data });
const payload = { id: 7 };
const CHOICE_PROPS = ['onChange', 'onChanged', 'onSelected'];

async function drag(element, [x, y], [toX, toY]) {
  await mouse.move(element, x, y);
  await mouse.down();
  await mouse.move(element, toX, toY, 4);
  await mouse.up();
}

describe('taps', () => {
  const tap = { onTap: 'go', payload };

  test.for([
    ['appBar leading', { type: 'appBar', leading: { tooltip: 'Go', ...tap } }],
    ['appBar action', { type: 'appBar', actions: [{ icon: 'add' }, { tooltip: 'Go', ...tap }] }],
    ['banner action', { type: 'banner', actions: [{ label: 'Go', ...tap }] }],
    ['fab', { type: 'fab', label: 'Go', ...tap }],
    ['chip', { type: 'chip', label: 'Go', ...tap }],
    ['listTile onTap', { type: 'listTile', title: 'Go', ...tap }],
    ['listTile onPress', { type: 'listTile', title: 'Go', onPress: 'go', payload }],
    [
      'bottomAppBar child',
      { type: 'bottomAppBar', children: [{ type: 'fab', label: 'Go', ...tap }] },
    ],
  ])('%s sends its payload, by keyboard and mouse', async ([, tree]) => {
    const { actions } = await mountTree(tree);
    await userEvent.keyboard('{Tab}{Enter}');
    await role('button', 'Go').click();
    expect(actions).toEqual([
      ['go', payload],
      ['go', payload],
    ]);
  });

  test.for([
    { type: 'appBar', actions: [{ tooltip: 'Go' }] },
    { type: 'banner', actions: [{ label: 'Go' }] },
    { type: 'fab', label: 'Go' },
    { type: 'listTile', title: 'Go', enabled: false, ...tap },
  ])('a $type with nothing to send is disabled', async (tree) => {
    await mountTree(tree);
    await expect.element(role('button', 'Go')).toBeDisabled();
  });

  test('only the innermost of an inkWell, a listTile and its trailing control takes a tap', async () => {
    const trailing = { type: 'inkWell', onTap: 'inner', child: text('More') };
    const child = { type: 'listTile', title: 'Row', onTap: 'tile', trailing };
    const { actions, at } = await mountTree({ type: 'inkWell', onTap: 'outer', child });
    await page.getByText('More').click();
    await mouse.click(at('.child'), 4, 4);
    expect(actions.map(([id]) => id)).toEqual(['inner', 'tile']);
  });
});

test.for([
  [{ type: 'appBar' }, 400, 56],
  [{ type: 'bottomAppBar', height: 40 }, 400, 80],
  [{ type: 'navigationBar', destinations: [{}, {}] }, 400, 80],
  [{ type: 'navigationRail', destinations: [{}, {}] }, 80, 300],
  [{ type: 'navigationBar' }, 0, 0],
  [{ type: 'tabBar' }, 0, 0],
  [{ type: 'carousel' }, 0, 0],
  [{ type: 'drawer' }, 400, 300],
  [{ type: 'fab' }, 56, 56],
  [{ type: 'fab', mini: true }, 40, 40],
  [{ type: 'listTile', title: 'A' }, 400, 56],
  [{ type: 'listTile', title: 'A', subtitle: 'B' }, 400, 72],
  [{ type: 'listTile', title: 'A', dense: true }, 400, 48],
  [{ type: 'listTile', title: 'A', subtitle: 'B', dense: true }, 400, 64],
  [{ type: 'badge', label: '99+' }, 24, 24],
  [{ type: 'circleAvatar' }, 40, 40],
  [{ type: 'popupMenu' }, 48, 48],
  [{ type: 'circularProgressIndicator' }, 24, 24],
  [{ type: 'linearProgressIndicator' }, 400, 4],
  [{ type: 'dialog', title: 'A' }, 0, 0],
])('%j is %i by %i', async ([tree, ...size]) => {
  const { rect } = await mountTree(tree);
  expect(rect().slice(2)).toEqual(size);
});

test('a banner that is made tall keeps its action beside its text', async () => {
  const banner = { type: 'banner', message: 'Note', actions: [{ label: 'Go' }] };
  const { at } = await mountTree(banner, { fit: 'tight' });
  const { top } = role('button', 'Go').element().getBoundingClientRect();
  expect(top - at().getBoundingClientRect().top).toBe(4);
});

test('a badge shows 0, and nothing for an empty label', async () => {
  const { at, update } = await mountTree({ type: 'badge', label: 0 });
  expect(at().textContent.trim()).toBe('0');
  await update({ type: 'badge', label: '' });
  expect(at().querySelector('.badge-label')).toBeNull();
});

test('an avatar shows its initial, and loads no picture that is not allowed', async () => {
  const { at, update, diagnostics } = await mountTree({ type: 'circleAvatar', data: 'élan' });
  expect(at().textContent.trim()).toBe('É');
  await update({ type: 'circleAvatar', url: 'https://pictures.example/a.png' });
  expect(at().querySelector('img')).toBeNull();
  expect(diagnostics).toMatchObject([{ code: 'resource-blocked' }]);
});

test('a progress bar tells its value', async () => {
  await mountTree({ type: 'linearProgressIndicator', value: 0.25 });
  await expect.element(role('progressbar')).toHaveAttribute('aria-valuenow', '25');
});

describe.for(['navigationBar', 'navigationRail'])('%s', (type) => {
  const destinations = [{ label: 'Home' }, { label: 'Saved' }, { icon: 'person' }];

  test.for(CHOICE_PROPS)(
    'sends %s, also for the current item, and waits to be told',
    async (prop) => {
      const { actions } = await mountTree({ type, destinations, [prop]: 'go' });
      await role('tab', 'Home').click();
      await role('tab', 'Saved').click();
      expect(actions).toEqual([
        ['go', { value: 0 }],
        ['go', { value: 1 }],
      ]);
      await expect.element(role('tab', 'Home')).toHaveAttribute('aria-selected', 'true');
    },
  );

  test('clamps its index, and is worked by the arrows', async () => {
    const { actions } = await mountTree({ type, destinations, selectedIndex: 9, onChange: 'go' });
    await expect.element(role('tab', 'person')).toHaveAttribute('aria-selected', 'true');
    await userEvent.keyboard('{Tab}{ArrowLeft}{Enter}');
    expect(actions).toEqual([['go', { value: 1 }]]);
  });
});

describe('tabBar', () => {
  const button = (name) => ({ type: 'button', text: name, onTap: name });
  const tabs = { type: 'tabBar', tabs: ['A', 'B', 'C'], children: [button('a'), button('b')] };
  const selected = () => page.getByRole('tab', { selected: true }).element().textContent.trim();

  test('keeps its own selection over renders, and sends nothing', async () => {
    const { actions, update, rect } = await mountTree(tabs);
    await role('tab', 'B').click();
    await update({ ...tabs, tabs: ['A', 'B'] });
    await expect.poll(() => rect('.children[1]')).toEqual([0, 48, 400, 252]);
    await expect.element(page.getByText('a', { exact: true })).not.toBeVisible();
    await update({ ...tabs, tabs: ['A'] });
    expect(selected()).toBe('A');
    expect(actions).toEqual([]);
  });

  test('arrows choose a tab, and Tab reaches its page only', async () => {
    const { actions } = await mountTree(tabs);
    await userEvent.keyboard('{Tab}{ArrowLeft}');
    expect(selected()).toBe('C');
    await userEvent.keyboard('{Home}{ArrowRight}');
    await expect.element(role('button', 'b')).toBeVisible();
    await userEvent.keyboard('{Tab}{Enter}');
    expect(actions).toEqual([['b', {}]]);
  });

  test('a swipe turns the page, and is no tap', async () => {
    const { element, actions } = await mountTree(tabs);
    await drag(element, [350, 150], [50, 150]);
    expect(selected()).toBe('B');
    expect(actions).toEqual([]);
  });
});

describe('drawer', () => {
  const drawer = {
    type: 'drawer',
    child: { type: 'appBar', title: 'Page' },
    drawer: { type: 'listTile', title: 'Item', onTap: 'item' },
  };
  const opener = role('button', 'Open navigation menu');

  test('opens from the bar, holds the focus, and gives it back on Escape', async () => {
    const { element, actions, rect } = await mountTree(drawer);
    await userEvent.keyboard('{Tab}{Enter}{Tab}{Tab}{Enter}');
    expect(actions).toEqual([['item', {}]]);
    await expect.poll(() => rect('.drawer')).toEqual([0, 0, 304, 300]);
    await userEvent.keyboard('{Escape}');
    expect(element.shadowRoot.activeElement).toBe(opener.element());
    await expect.element(page.getByText('Item')).not.toBeVisible();
  });

  test.for([
    ['a tap on the scrim', (element) => mouse.click(element, 380, 150)],
    ['a swipe', (element) => drag(element, [280, 150], [20, 150])],
  ])('closes on %s', async ([, close]) => {
    const { element, actions, rect } = await mountTree(drawer);
    await opener.click();
    await expect.poll(() => rect('.drawer')[0]).toBe(0);
    await close(element);
    await expect.element(page.getByText('Item')).not.toBeVisible();
    expect(actions).toEqual([]);
  });

  test('gives no menu button without a panel', async () => {
    await mountTree({ ...drawer, drawer: undefined });
    expect(opener.query()).toBeNull();
  });
});

describe('carousel', () => {
  const item = { type: 'button', text: 'Item', onTap: 'tap' };
  const carousel = { type: 'carousel', itemExtent: 160, children: [item, item, item, item] };

  test('narrows the items at its edges, and lets no tap through', async () => {
    const { element, at, rect, actions } = await mountTree(carousel, { fit: 'scroll' });
    expect(rect('.children[0]')).toEqual([4, 4, 152, 212]);
    await expect.poll(() => rect('.children[2]')).toEqual([324, 4, 72, 212]);
    await mouse.click(element, 80, 100);
    await drag(element, [300, 100], [240, 100]);
    expect(at().scrollLeft).toBeCloseTo(60, -1);
    await expect.poll(() => rect('.children[0]')[2]).toBeCloseTo(92, -1);
    expect(actions).toEqual([]);
  });

  test('narrows no further than shrinkExtent, and scrolls by keyboard', async () => {
    const { at, rect } = await mountTree({ ...carousel, shrinkExtent: 120 });
    await expect.poll(() => rect('.children[2]')[2]).toBe(112);
    await userEvent.keyboard('{Tab}{ArrowRight}');
    await expect.poll(() => at().scrollLeft).toBeGreaterThan(0);
  });
});

describe('popupMenu', () => {
  const menu = { type: 'popupMenu', items: [3, { value: 'b', label: 'Bee' }, { label: 'Sea' }] };
  const opener = role('button', 'Show menu');

  test.for(CHOICE_PROPS)('sends %s with the value as a string', async (prop) => {
    const { actions } = await mountTree({ ...menu, [prop]: 'pick' });
    await opener.click();
    await role('menuitem', '3').click();
    expect(actions).toEqual([['pick', { value: '3' }]]);
    expect(role('menu').query()).toBeNull();
  });

  test('is worked by keyboard, and gives the focus back', async () => {
    const { actions } = await mountTree({ ...menu, onChange: 'pick' });
    await userEvent.keyboard(
      '{Tab}{Enter}{ArrowDown}{Enter}{ArrowDown}{End}{Enter}{Enter}{Escape}',
    );
    expect(actions.map(([, { value }]) => value)).toEqual(['b', 'Sea']);
    expect(opener.element().matches(':focus[aria-expanded=false]')).toBe(true);
  });

  test.for([
    ['in the tree', 10],
    ['on the page', 500],
  ])('stays in the box, and closes silently on a tap %s', async ([, x]) => {
    const child = { ...menu, onChange: 'pick' };
    const { element, actions } = await mountTree({
      type: 'align',
      alignment: 'bottomRight',
      child,
    });
    await opener.click();
    const box = element.getBoundingClientRect();
    const { right, bottom } = role('menu').element().getBoundingClientRect();
    expect([box.right - right, box.bottom - bottom]).toEqual([8, 8]);
    await mouse.click(element, x, 10);
    expect(role('menu').query()).toBeNull();
    expect(actions).toEqual([]);
  });
});

describe('tooltip', () => {
  const tooltip = { type: 'tooltip', message: 'Hint', child: { type: 'iconButton', icon: 'add' } };

  test('shows below its child while hovered', async () => {
    const { element, at } = await mountTree(tooltip);
    await role('button').hover();
    const { top } = role('tooltip', 'Hint').element().getBoundingClientRect();
    expect(top).toBe(at().getBoundingClientRect().bottom);
    await mouse.move(element, 1, 1);
    expect(role('tooltip').query()).toBeNull();
  });

  test('shows on keyboard focus until Escape, above where there is no room below', async () => {
    const { at } = await mountTree({ type: 'align', alignment: 'bottomLeft', child: tooltip });
    await userEvent.tab();
    const { bottom } = role('tooltip').element().getBoundingClientRect();
    expect(bottom).toBe(at('.child').getBoundingClientRect().top);
    await userEvent.keyboard('{Escape}');
    expect(role('tooltip').query()).toBeNull();
  });
});
