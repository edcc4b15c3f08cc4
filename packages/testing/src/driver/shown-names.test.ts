import { expect, test } from 'vitest';
import { runScenario } from '../index.ts';

const widget = (child) => `
  const loud = (data) => ({ type: 'text', data, style: { textTransform: 'uppercase' } });
  jsr.onEvent(() => jsr.render(loud('done')));
  jsr.render({ type: 'inkWell', onTap: 'go', child: ${child} });`;

const failures = async (child, tap, expectation) =>
  (await runScenario(widget(child), { steps: [{ tap }], expect: expectation })).failures;

test('a control that holds only an icon is tapped by its name', async () => {
  expect(await failures("{ type: 'icon', name: 'edit' }", 'edit', { texts: ['done'] })).toEqual([]);
});

test('a text is known both as it is written and as it is shown', async () => {
  expect(await failures("loud('go on')", 'GO ON', { texts: ['done', 'DONE'] })).toEqual([]);
  expect(await failures("loud('go on')", 'go on', { absentTexts: ['DONE'] })).toHaveLength(1);
});
