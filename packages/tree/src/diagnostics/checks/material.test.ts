import { expect, test } from 'vitest';
import { layOut } from '../../layout/lay-out.ts';
import { diagnose } from '../diagnose.ts';

const text = { type: 'text', data: 'A' };
const button = { type: 'button', text: 'Go', onTap: 'go' };
const bar = { type: 'appBar' };

test.for([
  [{ type: 'navigationBar', destinations: [{}] }, 'differs-on-fa', 'two or more destinations'],
  [{ type: 'tabBar', tabs: ['A'], children: [text, text] }, 'ignored-prop', '(2) than tabs (1)'],
  [{ type: 'drawer', drawer: bar, child: { ...bar, leading: {} } }, 'ignored-prop', 'No button'],
  [{ type: 'carousel', children: [{ type: 'card', child: button }] }, 'ignored-prop', 'the button'],
  [{ type: 'fab', label: 'New', mini: true }, 'ignored-prop', 'ignores mini'],
  [{ type: 'chip', label: 'A', color: 'red' }, 'ignored-prop', 'color'],
  [{ type: 'dialog', message: 'A', child: text }, 'ignored-prop', 'does not show its child'],
  [{ type: 'snackBar', onAction: 'undo' }, 'ignored-prop', 'no button to send onAction'],
  [{ type: 'snackBar', actionLabel: 'Undo', durationMs: 900 }, 'differs-on-fa', 'after 900 ms'],
  [{ type: 'datePicker', firstDate: '2200-01-01' }, 'differs-on-fa', 'after its lastDate'],
  [{ type: 'datePicker', initialDate: '1850-05-01' }, 'differs-on-fa', 'not between 1900-01-01'],
  [{ type: 'datePicker', initialDate: '05/01/2025' }, 'wrong-type', 'YYYY-MM-DD'],
  [{ type: 'timePicker', initialTime: '25:00' }, 'wrong-type', 'HH:MM'],
])('%j gets %s', ([tree, code, words]) => {
  const found = diagnose(layOut(tree));
  expect(found).toMatchObject([{ code, path: 'root' }]);
  expect(`${found[0].message} ${found[0].fix}`).toContain(words);
});

test.for([
  { type: 'navigationBar', destinations: [{}, {}] },
  { type: 'tabBar', tabs: ['A', 'B'], children: [text] },
  { type: 'drawer', drawer: text, child: { type: 'column', children: [bar] } },
  { type: 'carousel', children: [text] },
  { type: 'fab', mini: true },
  { type: 'dialog', title: 'A', child: text },
  { type: 'snackBar', actionLabel: 'Undo', onAction: 'undo' },
  { type: 'datePicker', initialDate: '2100-01-01' },
])('%j is fine', (tree) => {
  expect(diagnose(layOut(tree))).toEqual([]);
});
