import { expect, test } from 'vitest';
import { diagnose } from './diagnostics/index.ts';
import { controlsOf, layOut, restyledTexts } from './index.ts';

const onWeb = (tree) => layOut(tree, { target: 'web', fit: 'scroll' });
const words = { type: 'text', data: 'Words' };

test.each([
  { type: 'scroll', scrollDirection: 'horizontal', child: words },
  { type: 'scroll', physics: 'never', child: words },
  { type: 'listView', scrollDirection: 'horizontal', gap: 8, children: [words] },
  { type: 'textField', label: 'Mail', errorText: 'No', keyboardType: 'email', autofocus: true },
  { type: 'button', enabled: false },
  { type: 'checkbox', disabled: true },
  { type: 'slider', divisions: 4 },
  { type: 'slider', step: 0.25 },
  { type: 'textField', errorText: false, keyboardType: 'date', style: { textAlign: 'right' } },
  { type: 'searchBar', value: 'Tea' },
  { ...words, variant: 'title' },
  { type: 'chip', label: 'Vegan', selected: true },
  { type: 'dropdown', items: ['Tea'], hint: 'Choose' },
  { type: 'segmentedButton', segments: ['Tea'], selected: 'Tea' },
  { type: 'row', textDirection: 'rtl' },
  { ...words, semanticsLabel: 'Other words' },
  { type: 'icon', name: 'shoppingCart_outlined' },
  { type: 'wrap', gap: 8, padding: 8 },
  { type: 'column', padding: 8 },
  { type: 'container', width: '100%', height: 8, color: 'rgba(0, 0, 0, .5)' },
  { type: 'container', height: 8, decoration: { border: { color: '#000' } } },
  { type: 'container', height: 8, border: '1px solid rgb(0 0 0)' },
])('%j is sound on web, and on fa each finding names the target', (tree) => {
  expect(diagnose(onWeb(tree))).toEqual([]);
  const onFa = diagnose(layOut(tree, { fit: 'scroll' }));
  expect(onFa.length).toBeGreaterThan(0);
  for (const { message } of onFa) expect(message).toContain('The web target has it');
});

test.each([
  ['rgb(255, 0, 16)', '#ff0010ff'],
  ['RGBA(0,0,0,0.5)', '#00000080'],
  ['rgb(100% 0% 300 / 25%)', '#ff00ff40'],
  ['#80112233', '#11223380'],
  ['rgb(1, 2)', undefined],
  ['rgb(1, 2, 3); position: fixed', undefined],
])('the colour %s is %s', (color, read) => {
  expect(onWeb({ type: 'card', color }).root.props.color).toBe(read);
});

test("'100%' fills where there is a limit, and is reported where there is none", () => {
  const child = { type: 'container', width: '100%', height: '100%', child: words };
  const { root, borrowsHeight } = onWeb({ type: 'card', child });
  expect([root.x, root.y, borrowsHeight]).toEqual(['fill', 'free', false]);
  expect(diagnose(onWeb({ type: 'row', children: [child] }))).toMatchObject([
    { code: 'unbounded-fill', path: 'root.children[0]' },
  ]);
});

test.each(['button', 'textButton', 'outlinedButton'])('a %s takes a width on web alone', (type) => {
  const column = (width) => ({ type: 'column', children: [{ type, text: 'Go', width }] });
  const [full, fixed] = ['100%', 120].map((width) => onWeb(column(width)));
  expect([full.root.children[0].x, fixed.root.children[0].width]).toEqual(['fill', 120]);
  expect([...diagnose(full), ...diagnose(fixed)]).toEqual([]);
  expect(diagnose(layOut(column('100%')))).toMatchObject([{ code: 'ignored-prop' }]);
});

test('an icon that Material lacks gets the nearest name, and `widgets` is no finding', () => {
  const [{ fix }] = diagnose(onWeb({ type: 'icon', name: 'shoping_cart' }));
  expect(fix).toBe('Did you mean shopping_cart?');
  expect(diagnose(layOut({ type: 'icon', name: 'widgets' }))).toEqual([]);
});

test('a control that is not enabled sends nothing on web, and works on fa', () => {
  const tree = { type: 'button', text: 'Go', onPressed: 'go', enabled: false };
  expect(controlsOf(onWeb(tree).root)[0].actions).toEqual([]);
  expect(controlsOf(layOut(tree).root)[0].actions).toHaveLength(1);
});

test.each([{ divisions: 10 }, { step: 0.1 }])(
  'a slider with %j sends its nearest stop',
  (stops) => {
    const [slider] = controlsOf(onWeb({ type: 'slider', ...stops, onChange: 'set' }).root);
    expect([0.31, 7].map((value) => slider.choose(value)[0].payload.value)).toEqual([0.3, 1]);
  },
);

test('a control goes by its label, its hint, its icon, and its text as it is shown', () => {
  const namesOf = (tree) => controlsOf(onWeb(tree).root)[0].names;
  const loud = { ...words, style: { textTransform: 'uppercase' } };
  const child = { type: 'row', children: [{ type: 'icon', name: 'delete' }, loud] };
  expect(namesOf({ type: 'textField', label: 'Mail', hint: 'a@b.c' })).toEqual(['Mail', 'a@b.c']);
  expect(namesOf({ type: 'inkWell', onTap: 'go', child })).toEqual(['Words', 'WORDS', 'delete']);
  expect(restyledTexts(onWeb(child).root)).toEqual(['WORDS']);
});

test("a format may be written as Intl's options, but money needs its currency", () => {
  const table = (format) => onWeb({ type: 'table', columns: [{ format }], rows: [[1234.56]] });
  const money = table({ style: 'currency', currency: 'EUR', maximumFractionDigits: 0 });
  expect(diagnose(money)).toEqual([]);
  expect(money.root.detail.texts).toEqual([['€1,235']]);
  expect(table({ style: 'decimal' }).root.detail.texts).toEqual([['1,234.56']]);
  expect(diagnose(table({ style: 'currency' }))).toMatchObject([{ code: 'wrong-type' }]);
});

test('a lone selected segment is read as an array of one', () => {
  expect(onWeb({ type: 'segmentedButton', selected: 15 }).root.props.selected).toEqual(['15']);
});

test("the fix for an unknown prop lists the node's own props first", () => {
  expect(diagnose(onWeb({ ...words, wobble: 1 }))[0].fix).toContain('one of: data, variant, style');
});

test('a table without rows is a finding, and one with an empty list is not', () => {
  expect(diagnose(onWeb({ type: 'table' }))).toMatchObject([
    { message: 'This table has no rows.' },
  ]);
  expect(diagnose(onWeb({ type: 'table', rows: [] }))).toEqual([]);
});
