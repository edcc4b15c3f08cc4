// @module-tag real-input
import { within } from 'shadow-dom-testing-library';
import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';

const CHANGE_PROPS = ['onChange', 'onChanged', 'onTap'];
const role = (name, options) => page.getByRole(name, options);

describe.for(['button', 'textButton', 'outlinedButton', 'iconButton'])('%s', (type) => {
  test.for(['onPressed', 'onTap', 'action', 'actionId'])(
    'sends %s with the payload',
    async (prop) => {
      const { actions } = await mountTree({ type, icon: 'add', [prop]: ' go ', payload: { n: 1 } });
      await role('button', { name: 'add' }).click();
      expect(actions).toEqual([['go', { n: 1 }]]);
    },
  );

  test('sends _tap without an action, by keyboard too', async () => {
    const { actions } = await mountTree({ type, icon: 'add' });
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    expect(actions).toEqual([['_tap', {}]]);
  });
});

test('an icon button is named by its tooltip', async () => {
  await mountTree({ type: 'iconButton', icon: 'add', tooltip: 'New list' });
  await expect.element(role('button', { name: 'New list' })).toBeVisible();
});

describe.for(['switch', 'checkbox'])('%s', (type) => {
  test.for(CHANGE_PROPS)('sends the opposite through %s, and waits for a render', async (prop) => {
    const { actions, update } = await mountTree({ type, [prop]: 'set', payload: { n: 1 } });
    await role(type).click();
    expect(actions).toEqual([['set', { value: true }]]);
    await expect.element(role(type)).not.toBeChecked();
    await update({ type, value: true, [prop]: 'set' });
    await expect.element(role(type)).toBeChecked();
  });
});

test.for(['switch', 'checkbox', 'radio', 'slider'])(
  '%s is disabled without a change prop',
  async (type) => {
    await mountTree({ type });
    await expect.element(role(type)).toBeDisabled();
  },
);

test('a control with no label is named after the text beside it', async () => {
  const row = (data) => ({
    type: 'row',
    children: [
      { type: 'text', data },
      { type: 'switch', onChange: 's' },
    ],
  });
  const { update } = await mountTree(row('Wi-Fi'));
  await expect.element(role('switch', { name: 'Wi-Fi' })).toBeVisible();
  await update(row('Bluetooth'));
  await expect.element(role('switch', { name: 'Bluetooth' })).toBeVisible();
});

test.for(CHANGE_PROPS)(
  'a radio sends its value as a string through %s, unless selected',
  async (prop) => {
    const radio = (value) => ({
      type: 'radio',
      value,
      label: `No. ${value}`,
      groupValue: '1',
      [prop]: 'pick',
    });
    const { actions } = await mountTree({ type: 'column', children: [radio(1), radio(2)] });
    await page.getByText('No. 1').click();
    await page.getByText('No. 2').click();
    expect(actions).toEqual([['pick', { value: '2' }]]);
    await expect.element(role('radio', { name: 'No. 1' })).toBeChecked();
  },
);

test.for(CHANGE_PROPS)('a slider sends %s on a press and through a drag', async (prop) => {
  const { at, actions } = await mountTree({ type: 'slider', max: 352, [prop]: 'slide' });
  await mouse.move(at(), 24 + 100, 24);
  await mouse.down();
  await mouse.move(at(), 24 + 200, 24);
  await mouse.up();
  expect(actions).toEqual(
    [100, 200].map((value) => ['slide', { value: expect.closeTo(value, -0.5) }]),
  );
});

test('a slider moves by keys although the widget rounds each step away', async () => {
  const { actions } = await mountTree({ type: 'slider', max: 4, onChange: 'slide' });
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}{ArrowRight}');
  expect(actions.map(([, { value }]) => value)).toEqual([0.2, 0.4]);
});

test('an arrow key goes on from End before the widget has answered', async () => {
  const { actions } = await mountTree({ type: 'slider', max: 4, onChange: 'slide' });
  await userEvent.keyboard('{Tab}{End}{ArrowLeft}');
  expect(actions.map(([, { value }]) => value)).toEqual([4, 3.8]);
});

test.for(CHANGE_PROPS)('a dropdown sends the picked value through %s', async (prop) => {
  const items = [1, { id: 2, text: 'Two' }];
  const { actions } = await mountTree({ type: 'dropdown', items, value: 'none', [prop]: 'pick' });
  await role('combobox').click();
  await role('option', { name: 'Two' }).click();
  expect(actions).toEqual([['pick', { value: '2' }]]);
  await expect.element(role('combobox')).toHaveDisplayValue('1');
});

test('a dropdown takes a pick by its first letter', async () => {
  const { actions } = await mountTree({ type: 'dropdown', items: ['a', 'b'], onChange: 'pick' });
  await userEvent.keyboard('{Tab}b');
  expect(actions).toEqual([['pick', { value: 'b' }]]);
});

test('a dropdown sends a pick of the current item too', async () => {
  const { actions } = await mountTree({ type: 'dropdown', items: ['a', 'b'], onChange: 'pick' });
  await role('combobox').click();
  await role('option', { name: 'a' }).click();
  expect(actions).toEqual([['pick', { value: 'a' }]]);
});

test.for(['onChange', 'onChanged', 'onSelected'])('a segmented button sends %s', async (prop) => {
  const tree = { type: 'segmentedButton', segments: ['a', 'b'], selected: ['a'], [prop]: 'pick' };
  const { actions, update } = await mountTree(tree);
  await role('button', { name: 'b' }).click();
  await role('button', { name: 'a' }).click();
  await update({ ...tree, multiSelect: true });
  await role('button', { name: 'b' }).click();
  expect(actions.map(([id, { value }]) => [id, value])).toEqual([
    ['pick', 'b'],
    ['pick', null],
    ['pick', ['a', 'b']],
  ]);
});

test('a narrow segment keeps its word on one line', async () => {
  const tree = { type: 'segmentedButton', segments: ['Friendly', 'b'], selected: ['Friendly'] };
  await mountTree(tree, { width: 180, fit: 'scroll-tight' });
  expect(page.getByText('Friendly').element().offsetHeight).toBe(20);
});

describe.for(['fa', 'web'])('on %s', (target) => {
  test.for(['textField', 'textArea', 'searchBar'])('a hint alone names a %s', async (type) => {
    const { element } = await mountTree({ type, hint: 'Name' }, { target });
    const role = type === 'searchBar' ? 'searchbox' : 'textbox';
    expect(within(element).queryAllByShadowRole(role, { name: 'Name' })).toHaveLength(1);
  });
});

test("a button's width is drawn on web", async () => {
  const children = ['100%', 120].map((width) => ({ type: 'button', text: 'Go', width }));
  await mountTree({ type: 'column', children }, { target: 'web', width: 300, fit: 'scroll' });
  expect(
    role('button')
      .elements()
      .map(({ offsetWidth }) => offsetWidth),
  ).toEqual([300, 120]);
});

describe.for(['textField', 'textArea'])('%s', (type) => {
  test.for(['onChange', 'onChanged'])('sends _field, %s and onSubmit in order', async (prop) => {
    const { actions } = await mountTree({
      type,
      hint: 'Name',
      id: 'who',
      [prop]: 'edit',
      onSubmit: 'done',
    });
    await userEvent.type(role('textbox', { name: 'Name' }), 'A{Enter}');
    const edit = [
      ['_field', { key: 'who', value: 'A' }],
      ['edit', { value: 'A' }],
    ];
    expect(actions).toEqual([...edit, ...edit, ['done', { value: 'A' }]]);
  });

  test('can be cleared by the widget while it has the focus', async () => {
    const { at, update } = await mountTree({ type, value: 'old' });
    await userEvent.type(at(), 'er');
    await update({ type, value: '' });
    expect(at().value).toBe('');
  });
});

test('a text area with no onSubmit takes Enter as a new line, and grows to maxLines', async () => {
  const { at, rect } = await mountTree({ type: 'textArea', minLines: 2, maxLines: 3 });
  const heights = [rect()[3]];
  for (const keys of ['{Enter}{Enter}', '{Enter}']) {
    await userEvent.type(at(), keys);
    heights.push(rect()[3]);
  }
  expect(at().value).toBe('\n\n\n');
  expect(heights[1]).toBeGreaterThan(heights[0]);
  expect(heights[2]).toBe(heights[1]);
});

test.for(['onChange', 'onChanged'])('a search bar sends %s and onSubmitted', async (prop) => {
  const { actions } = await mountTree({ type: 'searchBar', [prop]: 'edit', onSubmitted: 'find' });
  await userEvent.type(role('searchbox'), 'q{Enter}');
  expect(actions).toEqual([
    ['edit', { value: 'q' }],
    ['find', { value: 'q' }],
  ]);
});

describe('on web', () => {
  const mount = (node) => mountTree(node, { target: 'web' });

  test.for([
    ['date', '2031-02-03'],
    ['time', '09:30'],
  ])('a %s field sends %s', async ([keyboardType, value]) => {
    const { at, actions } = await mount({ type: 'textField', keyboardType, onChange: 'set' });
    expect(at().querySelector('input').type).toBe(keyboardType);
    await userEvent.fill(at().querySelector('input'), value);
    expect(actions).toEqual([['set', { value }]]);
  });

  test('the label of a chosen segment stays inside it on a phone', async () => {
    const segments = ['Length', 'Weight', 'Temperature'];
    const child = { type: 'segmentedButton', segments, selected: 'Temperature', onChange: 'set' };
    const { at } = await mount({ type: 'sizedBox', width: 286, child });
    const chosen = at().querySelector('[aria-pressed=true]');
    const rightOf = (element) => element.getBoundingClientRect().right;
    expect(rightOf(chosen.querySelector('.text'))).toBeLessThan(rightOf(chosen));
  });

  test('a date field sends no year of over four digits', async () => {
    const { actions } = await mount({ type: 'textField', keyboardType: 'date', onChange: 'set' });
    await userEvent.keyboard('{Tab}0101202712');
    expect(actions.at(-1)[1].value).toMatch(/^\d{4}-01-01$/);
  });

  test.for([
    [3, 48],
    [5, 36],
  ])('%i icon buttons in a row are %i px wide each', async ([length, width]) => {
    const children = Array.from({ length }, () => ({ type: 'iconButton', onPressed: 'rate' }));
    const { rect } = await mount({ type: 'row', children });
    expect(rect('.children[0]').slice(2)).toEqual([width, 48]);
  });

  test.for(['checkbox', 'switch', 'slider'])('a %s has an error beside its name', async (type) => {
    await mount({ type, label: 'Terms', errorText: 'Required', onChange: 'set' });
    await expect.element(role(type)).toHaveAccessibleName('Terms');
    await expect.element(role('alert')).toHaveTextContent('Required');
  });

  test("a field follows its style's textAlign", async () => {
    const { at } = await mount({ type: 'textField', style: { textAlign: 'right' } });
    expect(getComputedStyle(at().querySelector('input')).textAlign).toBe('right');
  });

  test('a tab bar opens at selectedIndex, and sends the tab that the user opens', async () => {
    const bar = { type: 'tabBar', tabs: ['A', 'B'], selectedIndex: 1, onChange: 'tab' };
    const { actions } = await mount(bar);
    await role('tab', { name: 'B' }).click();
    await role('tab', { name: 'A' }).click();
    expect(actions).toEqual([['tab', { value: 0 }]]);
  });
});
