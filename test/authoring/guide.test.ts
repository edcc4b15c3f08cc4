import { BRIDGE_METHODS } from '@fa-widget/runtime';
import { nodeTypes } from '@fa-widget/tree';
import { widgetAuthoringGuide } from 'fa-widget-sdk';
import { runScenario } from 'fa-widget-sdk/testing';
import { expect, test } from 'vitest';

const examples = [...widgetAuthoringGuide.matchAll(/```js\n([^]*?)```/g)].map(
  ([, source]) => source,
);

const USES = [
  { steps: [{ tap: 'Tea' }], expect: { messages: ['[widget Guide] picked {"name":"Tea"}'] } },
  {
    initialState: { count: 4 },
    steps: [{ tap: 'Add' }, { restart: true }],
    expect: { texts: ['Count: 5'] },
  },
  { allow: ['llm'], mock: { fa: { llm: 'The Nile' } }, expect: { texts: ['The Nile'] } },
];

test.for(examples.map((source, index) => [index + 1, source]))(
  'example %i of the guide works, with no diagnostic',
  async ([number, source]) => {
    const use = USES[number - 1];
    expect(use).toBeDefined();
    const result = await runScenario(source, { title: 'Guide', ...use });
    expect(result).toMatchObject({ ok: true, failures: [], diagnostics: [] });
  },
);

test('the guide names every node that is drawn, and only methods that exist', () => {
  const missing = Object.keys(nodeTypes).filter(
    (type) => !widgetAuthoringGuide.includes(`\n${type}:`),
  );
  expect(missing).toEqual(['three', 'voxel']);
  const methods = [...widgetAuthoringGuide.matchAll(/jsr\.fa\.([\w.]+)\(/g)].map(
    ([, name]) => name,
  );
  const unknown = methods.filter(
    (name) => !BRIDGE_METHODS.includes(name.replace(/^calendar$/, '$&.events')),
  );
  expect(unknown).toEqual([]);
});
