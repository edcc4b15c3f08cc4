import { BRIDGE_METHODS } from '@fa-widget/runtime';
import { vocabularyOf } from '@fa-widget/tree';
import { createChatSession, widgetAuthoringGuide } from 'fa-widget-sdk';
import { fakeBackends, runScenario } from 'fa-widget-sdk/testing';
import { countTokens as countCl100k } from 'gpt-tokenizer/encoding/cl100k_base';
import { countTokens as countO200k } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';

const promptOf = (options) => createChatSession(options).systemPrompt();
const GUIDES = { fa: widgetAuthoringGuide, web: promptOf({ backends: fakeBackends() }) };

const USES = {
  fa: [
    { steps: [{ tap: 'Tea' }], expect: { messages: ['[widget Guide] picked {"name":"Tea"}'] } },
    {
      initialState: { count: 4 },
      steps: [
        { tap: 'Add' },
        { restart: true },
        { event: 'state.sync', payload: { key: 'count', value: 9 } },
      ],
      expect: { texts: ['Count: 9'], storage: { count: 5 } },
    },
    { allow: ['llm'], mock: { fa: { llm: 'The Nile' } }, expect: { texts: ['The Nile'] } },
  ],
  web: [
    {
      steps: [
        { tap: 'Order' },
        { type: 'Ada', into: 'Name' },
        { type: '2999-01-15', into: 'Day' },
        { pick: 'Coffee' },
        { pick: 2 },
        { restart: true },
        { tap: 'Order' },
      ],
      expect: {
        messages: [
          '[widget Guide] order {"name":"Ada","drink":"Coffee","cups":2,"day":"2999-01-15","tried":false}',
        ],
      },
    },
    {
      steps: [{ tap: 'Download' }],
      expect: { texts: ['Q2'], calls: [{ method: 'download', status: 'resolved' }] },
    },
  ],
};

describe.for(Object.entries(GUIDES))('the guide for %s', ([target, guide]) => {
  const samples = [...guide.matchAll(/```js\n([^]*?)```/g)].map(([, source]) => source);

  test.for(samples.map((source, index) => [index + 1, source]))(
    'sample %i works, with no diagnostic',
    async ([number, source]) => {
      const use = USES[target][number - 1];
      expect(use).toBeDefined();
      const result = await runScenario(source, { title: 'Guide', target, ...use });
      expect(result).toMatchObject({ ok: true, failures: [], diagnostics: [] });
    },
  );

  test('takes at most 4,000 tokens with every service', () => {
    expect(Math.max(countO200k(guide), countCl100k(guide))).toBeLessThanOrEqual(4000);
  });

  test('names every node that is drawn, the curves once, and only methods that exist', () => {
    const missing = [...vocabularyOf(target).types.keys()].filter(
      (type) => !guide.includes(`\n${type}:`),
    );
    expect(missing).toEqual([...(target === 'web' ? ['flChart'] : []), 'three', 'voxel']);
    expect(guide.match(/fastOutSlowIn/g)).toHaveLength(1);
    const methods = [...guide.matchAll(/jsr\.fa\.([\w.]+)\(/g)].map(([, name]) =>
      name.replace(/^calendar$/, '$&.events'),
    );
    expect(methods.filter((name) => !BRIDGE_METHODS.includes(name))).toEqual([]);
  });
});

test('the node list uses the names that the samples use', () => {
  expect(GUIDES.web).toMatch(/\nrow: .* gap .*\n[^]*\ntextField: value /);
  expect(GUIDES.fa).toMatch(/\nrow: .* spacing[^]*\ntextField: initialValue /);
});

test("a session's prompt follows its target, limits and backends", () => {
  expect(promptOf({})).toMatch(/jsr\.view[^]*jsr\.download/);
  expect(promptOf({ target: 'fa' })).not.toMatch(/jsr\.view|jsr\.download|\ntable:/);
  expect(promptOf({ limits: { sourceBytes: 1234 } })).toContain('at most 1234 bytes');
  expect(promptOf({})).not.toMatch(/jsr\.fa\.(llm|health)/);
  expect(promptOf({ backends: { health: fakeBackends().health } })).toContain(
    'jsr.fa.health.summary({days})',
  );
});

test("it describes the session's own parts, and names its secrets", async () => {
  const byId = z.object({ id: z.string() });
  const session = createChatSession({
    extensions: {
      components: { orderCard: { tag: 'shop-order', description: 'An order.', props: byId } },
      services: {
        'orders.lookup': { description: 'Finds one.', args: byId, permission: 'orders', call() {} },
      },
    },
  });
  await session.secrets.set('SHOP_KEY', 'made-up-value');
  const prompt = session.systemPrompt();
  expect(prompt).toContain('orderCard: {id: string} An order.');
  expect(prompt).toContain(
    "jsr.hostCall('orders.lookup', {id: string}) (permission orders). Finds one.",
  );
  expect(prompt).toMatch(/SHOP_KEY$/);
  expect(prompt).not.toContain('made-up-value');
});

test('a session refuses a clash when it is made', () => {
  const services = { openUrl: { description: '', call() {} } };
  expect(() => createChatSession({ extensions: { services } })).toThrow('clashes with a built-in');
});
