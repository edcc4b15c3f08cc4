import { expect, test } from 'vitest';
import { runScenario } from '../index.ts';

async function play(source, scenario) {
  const result = await runScenario(source, { target: 'web', ...scenario });
  expect(result).toMatchObject({ ok: true, failures: [], diagnostics: [] });
  return result;
}

test.for([
  ["type: 'textField'", "''", { type: '12' }, '12'],
  ["type: 'searchBar'", "''", { type: 'tea' }, 'tea'],
  ["type: 'checkbox', label: 'On'", 'false', { tap: 'On' }, true],
  ["type: 'slider', max: 9, step: 2", '0', { pick: 4.4 }, 4],
  ["type: 'dropdown', items: [1, 2]", '1', { pick: '2' }, 2],
  ["type: 'radio', value: 'b', label: 'B'", "'a'", { tap: 'B' }, 'b'],
  ["type: 'segmentedButton', segments: ['A', 'B']", "'A'", { tap: 'B' }, 'B'],
  ["type: 'segmentedButton', segments: ['A', 'B']", "'A'", { tap: 'A' }, 'A'],
  [
    "type: 'segmentedButton', segments: ['A', 'B'], multiSelect: true",
    "['A']",
    { tap: 'B' },
    ['A', 'B'],
  ],
  ["type: 'navigationBar', destinations: [{ label: 'A' }, { label: 'B' }]", '0', { tap: 'B' }, 1],
])('a bound control with %s sets its key', async ([props, first, step, value]) => {
  await play(`jsr.view({ it: ${first} }, () => [{ ${props}, bind: 'it' }])`, {
    steps: [step, { restart: true }],
    expect: { state: { it: value } },
  });
});

test.for(["['done', 'tea']", "'done.tea'"])('%s is a path, set before the handler runs', (path) =>
  play(
    `jsr.view({}, (s) => [{ type: 'checkbox', label: 'Tea', bind: ${path}, onChange() { s.seen = s.done.tea; } }])`,
    { steps: [{ tap: 'Tea' }], expect: { storage: { done: { tea: true }, seen: true } } },
  ),
);

test.for([
  ["type: 'checkbox', label: 'B', bind: 'it'", 'onChanged'],
  ["type: 'switch', label: 'B', bind: 'it'", 'onTap'],
  [
    "type: 'navigationBar', destinations: [{ label: 'A' }, { label: 'B' }], bind: 'it'",
    'onSelected',
  ],
  ["type: 'tabBar', tabs: ['A', 'B'], children: ['One', 'Two']", 'onChanged'],
])('a control with %s still runs its own %s', ([props, event]) =>
  play(
    `jsr.view({}, (s) => ({ type: 'sizedBox', height: 200, child: { ${props}, ${event}() { s.ran = true; } } }))`,
    { steps: [{ tap: 'B' }], expect: { storage: { ran: true } } },
  ),
);

test('a list is drawn as a column, without what is false', async () => {
  const { texts } = await play(`jsr.view({}, () => ['A', false, '', 0, [['B'], 'C']])`, {});
  expect(texts).toEqual(['A', 'B', 'C']);
});

const TABLE = "{ type: 'table', sortable: true, columns: ['N'], rows: [[2], [1]] }";

test("a table's order and the open tab last over a restart, outside the state", async () => {
  const bar = "{ type: 'tabBar', tabs: ['A', 'B'], children: ['One', 'Two'] }";
  const { storage, state } = await play(
    `jsr.view({}, () => [${TABLE}, { type: 'sizedBox', height: 200, child: ${bar} }])`,
    { steps: [{ tap: 'N' }, { restart: true }, { tap: 'N' }, { tap: 'B' }] },
  );
  expect(Object.values(storage.__choices)).toEqual([{ column: 'N', descending: true }, 1]);
  expect(state).toEqual({});
});

test("a new sort from the view replaces the user's own", async () => {
  const { tree } = await play(
    `jsr.view({ by: 'A' }, (s) => [
      { type: 'table', sortable: true, sort: { column: s.by }, columns: ['A', 'B'], rows: [[1, 2]] },
      { type: 'button', text: 'Other', onPressed() { s.by = 'B'; } }])`,
    { steps: [{ tap: 'A' }, { tap: 'Other' }, { restart: true }] },
  );
  expect(tree.child.children[0].sort).toEqual({ column: 'B' });
});

test('two tables with the same columns keep their own order', async () => {
  const { storage } = await play(`jsr.view({}, () => [${TABLE}, ${TABLE}])`, {
    steps: [
      { tap: 'N', nth: 1 },
      { tap: 'N', nth: 2 },
    ],
  });
  expect(Object.values(storage.__choices)).toEqual(
    Array(2).fill({ column: 'N', descending: false }),
  );
});

test('a view that reads only plain variables is drawn after a tap, a key and a timer', async () => {
  const { texts } = await play(
    `let taps = 0, keys = 0, ticks = 0;
jsr.view({}, () => [{ type: 'button', text: 'Tap', onPressed: () => taps++ }, [taps, keys, ticks].join()]);
jsr.onKey(({ down }) => { if (down) keys++; });
setTimeout(() => ticks++, 5000);`,
    {
      steps: [
        { tap: 'Tap' },
        { expect: { texts: ['1,0,0'] } },
        { key: 'a' },
        { expect: { texts: ['1,1,0'] } },
        { wait: 5000 },
      ],
    },
  );
  expect(texts).toEqual(['Tap', '1,1,1']);
});
