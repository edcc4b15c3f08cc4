import { expect, test } from 'vitest';
import { propRows } from './authoring/index.ts';
import { declareNode } from './declare-node.ts';
import { diagnose } from './diagnostics/index.ts';
import { layOut } from './index.ts';
import { either, list, shape } from './props/composites.ts';
import { choice, number, string } from './props/scalars.ts';

const sample = declareNode({
  props: {
    unit: string.default('kg').webOnly(),
    side: choice('left')
      .onWeb(() => choice('left', 'right'))
      .default('left'),
    points: list(either(number, shape({ x: number }).webOnly())),
    style: shape({ size: number, glow: number.webOnly() }),
  },
});

test('a marked prop, value, form or field is read on web alone', () => {
  const written = { side: 'right', points: [1, { x: 2 }], style: { size: 1, glow: 2 } };
  expect(sample.on('web').readProps(written)).toEqual({ ...written, unit: 'kg' });
  expect(sample.readProps(written)).toEqual({ side: 'left', points: [1], style: { size: 1 } });
});

test('the reference says what the web target adds', () => {
  expect(propRows(sample.props).map(({ description }) => description)).toEqual([
    'Only on the `web` target.',
    'On `web` it takes `left | right`.',
    'On `web` it takes `(number | object)[]`.',
    '',
  ]);
});

const spaced = { type: 'row', gap: 8, children: [] };

test('an addition works on web, and on fa gets a diagnostic that names the target', () => {
  const onFa = layOut(spaced);
  const onWeb = layOut(spaced, { target: 'web' }, onFa);
  expect([onFa.root.props.spacing, onWeb.root.props.spacing]).toEqual([0, 8]);
  expect(diagnose(onWeb)).toEqual([]);
  expect(diagnose(onFa)).toEqual([
    {
      code: 'ignored-prop',
      path: 'root',
      message: 'Fa does not read gap on a row. The web target has it, but this widget is for fa.',
      fix: 'Use spacing.',
    },
  ]);
});

test('a mistake on both targets is not blamed on one', () => {
  const [{ message }] = diagnose(layOut({ type: 'row', spacng: 8 }));
  expect(message).toBe('There is no spacng on a row.');
});

test('on web, names that only Fa lacks are no finding, and their values are checked', () => {
  const codes = (tree) => diagnose(layOut(tree, { target: 'web' })).map(({ code }) => code);
  expect(codes({ type: 'div', items: ['Hello'] })).toEqual([]);
  expect(codes({ type: 'div', items: 7 })).toEqual(['wrong-type']);
});
