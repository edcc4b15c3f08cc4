import { resolve } from 'node:path';
import { extensionTypings } from '@fa-widget/runtime/guide';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { typeChecker } from './type-checker.ts';

const byId = z.object({ id: z.string() });
const typings = extensionTypings({
  components: { orderCard: { tag: 'shop-order', description: 'An order.', props: byId } },
  services: {
    'orders.lookup': { description: 'Finds */ one.', args: byId, result: byId, call() {} },
    'orders.all': { description: 'Lists them.', call() {} },
  },
});

const WRONG = {
  "jsr.hostCall('orders.lookup', { id: 7 })": /'number' is not assignable to type 'string'/,
  "jsr.hostCall('orders.lookup')": /Expected 2 arguments/,
  "jsr.hostCall('orders.lookup', { id: 'A' }).then((order) => order.total)":
    /'total' does not exist/,
  "jsr.render({ type: 'orderCard', id: 7 })": /'number' is not assignable to type 'string'/,
};
const RIGHT = [
  "jsr.hostCall('orders.lookup', { id: 'A' }).then(({ id }) => jsr.render({ type: 'orderCard', id }))",
  "jsr.hostCall('orders.all').then((all) => all.length)",
  "jsr.hostCall('other', { any: 1 }).then((answer) => answer.any)",
];

const errorsIn = typeChecker([...Object.keys(WRONG), ...RIGHT], { [resolve('own.d.ts')]: typings });

test.for(Object.entries(WRONG))(
  'with the types of own parts, @ts-check refuses %s',
  ([source, error]) => {
    expect(errorsIn(source)).toMatch(error);
  },
);

test('the types of the fa target also refuse the props that only web has', () => {
  const slider = "jsr.render({ type: 'slider', value: 1 })";
  const additions = [
    "jsr.render({ type: 'slider', value: 1, divisions: 4 })",
    "jsr.render({ type: 'center', child: { type: 'table', rows: [] } })",
  ];
  const on = (target) =>
    typeChecker([slider, ...additions], { [resolve('own.d.ts')]: extensionTypings({}, target) });
  const [onFa, onWeb] = [on('fa'), on('web')];
  expect(onFa(slider)).toBe('');
  for (const source of additions) {
    expect(onFa(source)).toContain('only on the web target');
    expect(onWeb(source)).toBe('');
  }
}, 240_000);

test.for(RIGHT)('and accepts %s', (source) => {
  expect(errorsIn(source)).toBe('');
});
