import { expect, test } from 'vitest';
import { layOut } from '../index.ts';
import { diagnose } from './index.ts';

const text = { type: 'text', data: 'Hi' };
const found = (tree, fit = 'loose') => diagnose(layOut(tree, { fit }));
const colored = (color) => ({ type: 'text', style: { color } });

test('a diagnostic has a code, the path, the cause and the fix', () => {
  const child = { type: 'container', decoration: { border: { width: 1 } } };
  expect(found({ type: 'column', children: [text, { type: 'center', child }] })).toEqual([
    {
      code: 'ignored-prop',
      path: 'root.children[1].child',
      message:
        'Fa does not read decoration.border on a container. The web target has it, but this widget is for fa.',
      fix: 'Use borderColor and borderWidth.',
    },
  ]);
});

test.for([
  [{ type: 'colum' }, 'unknown-type', 'Did you mean column?'],
  [{ type: 'rwo' }, 'unknown-type', 'Did you mean row?'],
  [{ type: 'positioned' }, 'unknown-type', 'Set positioned:'],
  [{ data: 'Hi' }, 'unknown-type', 'Give it a type'],
  [{ type: 'constructor' }, 'unknown-type', 'Use a type'],
  [{ type: 'Text' }, 'unresolved-alias', "Write type: 'text'."],
  [{ type: 'textField', placeholder: 'Name' }, 'unresolved-alias', 'Write hint.'],
  [{ type: 'row', children: ['Hi'] }, 'unresolved-alias', "{type: 'text'"],
  [{ type: 'text', maxLine: 1 }, 'unknown-prop', 'Did you mean maxLines?'],
  [{ type: 'text', style: { font_size: 9 } }, 'unknown-prop', 'Did you mean fontSize?'],
  [{ type: 'text', letterSpacing: 1 }, 'unknown-prop', 'Move it into style.'],
  [{ type: 'center', children: [] }, 'unknown-prop', 'Use child'],
  [{ type: 'card', onTap: 'open' }, 'unknown-prop', 'inkWell'],
  [{ type: 'icon', name: 'waterdrop' }, 'unknown-icon', 'Did you mean water_drop?'],
  [{ type: 'button', icon: 'check_circle' }, 'unknown-icon', 'Did you mean check?'],
  [{ type: 'slider', divisions: 4 }, 'ignored-prop', 'Round the value'],
  [{ type: 'chip', label: 'A', color: 'red' }, 'ignored-prop', ''],
  [{ type: 'container', color: 'red', decoration: {} }, 'ignored-prop', 'into the decoration'],
  [{ type: 'sizedBox', width: '100%' }, 'wrong-type', 'Write a number.'],
  [{ type: 'padding', padding: [8, 16] }, 'wrong-type', '[left, top, right, bottom]'],
  [{ type: 'padding', padding: { horizontal: 8 } }, 'wrong-type', '{left, top, right, bottom}'],
  [{ type: 'row', mainAxisAlignment: 'space-between' }, 'wrong-type', "'spaceBetween'?"],
  [{ type: 'align', alignment: 'top' }, 'wrong-type', 'topLeft'],
  [{ type: 'text', style: { fontWeight: '600' } }, 'wrong-type', "'w600'?"],
  [{ type: 'column', children: [[text]] }, 'wrong-type', 'Spread the inner array'],
  [{ type: 'text', data: text }, 'wrong-type', 'Write a string.'],
  [colored('rgba(255, 0, 0, 0.5)'), 'color-format', "Write '#80ff0000'."],
  [colored('3b82f6'), 'color-format', "Write '#3b82f6'."],
  [colored('#f008'), 'color-format', '#AARRGGBB'],
  [colored('#ffffffaa'), 'color-alpha-order', "Write '#aaffffff'."],
  [colored('#22c55e1a'), 'color-alpha-order', "Write '#1a22c55e'."],
  [colored('#0F766E22'), 'color-alpha-order', "Write '#220f766e'."],
  [{ type: 'text', data: 'Hi {{name}}' }, 'unresolved-binding', 'in your code'],
  [{ ...text, visible: false }, 'unresolved-binding', 'Leave the node out'],
  [{ type: 'row', children: [{ type: 'textField' }] }, 'unbounded-fill', 'expanded'],
  [{ type: 'center', child: { type: 'spacer' } }, 'misplaced-node', 'row or column'],
  [{ ...text, positioned: { top: 0 } }, 'misplaced-node', 'stack'],
  [{ type: 'row', children: [{ type: 'expanded' }] }, 'missing-child', 'spacer'],
  [{ type: 'container', gradient: { colors: ['red', 'blue'] } }, 'differs-on-fa', 'begin and end'],
  [{ type: 'slider', min: 5 }, 'differs-on-fa', 'Set max'],
  [{ type: 'dropdown', items: ['a', 'a'] }, 'differs-on-fa', 'a value of its own'],
])('%j gives %s', ([tree, code, fix]) => {
  expect(found(tree)).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
});

test.for([
  colored('#b3000000'),
  colored('#1AFF5722'),
  colored('#FF6366F1'),
  colored('Amber'),
  { type: 'icon', name: '🌧' },
  { type: 'button', label: 'Go', onTap: 'go' },
  { type: 'sizedBox', width: '12' },
  { type: 'column', children: [null, false, text] },
  { type: 'stack', children: [{ positioned: { top: 0 }, child: text }] },
])('%j is fine', (tree) => expect(found(tree)).toEqual([]));

test('an expanded in unbounded space is named, as is a root that borrows the tile height', () => {
  const column = { type: 'column', children: [{ type: 'expanded', child: text }] };
  expect(found({ type: 'scroll', child: column })).toMatchObject([
    { code: 'unbounded-flex', path: 'root.child.children[0]' },
  ]);
  expect(found(column, 'scroll')).toMatchObject([{ code: 'unbounded-fill', path: 'root' }]);
  expect(found(column, 'tight')).toEqual([]);
});

test('a value that Fa casts is said to lose the tree there', () => {
  expect(found({ type: 'switch', value: 'yes' })[0].message).toContain('whole tree');
});

test('one fault in every row of a list is told three times', () => {
  const children = Array.from({ length: 500 }, () => ({ type: 'text', fontSize: 12 }));
  expect(found({ type: 'listView', children })).toHaveLength(3);
});

test('a long value is never quoted in part', () => {
  const [{ message }] = found({ type: 'sizedBox', width: `sk-${'x'.repeat(60)}` });
  expect(message).toBe('The width of this sizedBox cannot be a long string.');
});
