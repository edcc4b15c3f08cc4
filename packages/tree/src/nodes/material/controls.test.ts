import { expect, test } from 'vitest';
import { controlsOf, visibleTexts } from '../../inspect/contents.ts';
import { layOut } from '../../layout/lay-out.ts';

const controls = (tree) => controlsOf(layOut(tree).root);
const sent = (actions) => actions.map(({ actionId, payload }) => [actionId, payload]);
const tap = (tree, label) => sent(controls(tree).find(({ name }) => name === label).actions);

const rail = { type: 'navigationRail', destinations: [{}, { label: 'B' }], onSelected: 'go' };
const dates = { type: 'datePicker', firstDate: '2025-01-01', onSelected: 'go' };

test.for([
  [rail, 'B', [['go', { value: 1 }]]],
  [{ type: 'popupMenu', items: [1, 2], onChange: 'go' }, '2', [['go', { value: '2' }]]],
  [{ type: 'appBar', actions: [{ onTap: 'go' }] }, 'info', [['go', {}]]],
  [{ type: 'listTile', title: 'A', onTap: 'go', enabled: false }, 'A', []],
  [{ type: 'dialog', actions: [{ label: 'No' }] }, 'No', []],
  [{ ...dates, initialDate: '2020-05-05' }, 'OK', [['go', { value: '2025-01-01' }]]],
  [{ type: 'timePicker' }, 'Cancel', [['timePickerDismiss', {}]]],
])('in %j, %s sends %j', ([tree, label, actions]) => {
  expect(tap(tree, label)).toEqual(actions);
});

test.for([
  [dates, '2025-02-30T10:00', [['go', { value: '2025-03-02' }]]],
  [dates, '2024-12-31', []],
  [{ type: 'timePicker', onSelected: 'go' }, '7:5', [['go', { value: '07:05' }]]],
  [{ type: 'timePicker', onSelected: 'go' }, '24:00', []],
])('in %j, choosing %s sends %j', ([tree, value, actions]) => {
  expect(sent(controls(tree)[0].choose(value))).toEqual(actions);
});

test('a picker with no initial value offers no OK that would send nothing', () => {
  expect(controls(dates).map(({ name }) => name)).not.toContain('OK');
});

test("a rail's hidden labels are not among the texts", () => {
  expect(visibleTexts(layOut(rail).root)).toEqual([]);
});
