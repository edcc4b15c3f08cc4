import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { reviewWidget } from './review.ts';

const call = vi.fn();
const extensions = {
  components: {
    orderCard: { tag: 'shop-order', description: '', props: z.object({ id: z.string() }) },
  },
  services: { 'orders.find': { description: '', args: z.object({ email: z.email() }), call } },
};
const review = (node) =>
  reviewWidget(
    { title: 'Demo', target: 'web', jsSource: `jsr.view({}, () => (${node}))` },
    { extensions },
  );
const finding = (args) =>
  review(`{ type: 'button', text: 'Find', onPressed: () => jsr.hostCall('orders.find', ${args}) }`);

test.for(['{ mail: "a@b.example" }', '{ email: 7 }', ''])(
  'the arguments (%s) are a finding',
  async (args) => {
    expect((await finding(args)).findings).toContain(
      '"email" is missing or of the wrong type. Pass {email: string}.',
    );
  },
);

test('a value of the right type is none, and the service is not called', async () => {
  expect(await finding('{ email: "test" }')).toBeNull();
  expect(call).not.toHaveBeenCalled();
});

test('a component is a known node, and its wrong prop is named', async () => {
  expect(await review("{ type: 'orderCard', id: 'A1' }")).toBeNull();
  expect((await review("{ type: 'orderCard', id: 7 }")).findings).toMatch(
    /orderCard.*\bid\b|\bid\b.*orderCard/,
  );
});
