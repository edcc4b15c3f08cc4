import { expect, test } from 'vitest';
import { z } from 'zod';
import { componentTypings, nodeDigest } from '../authoring/index.ts';
import { diagnose } from '../diagnostics/index.ts';
import { controlsOf, layOut, refuseClashes } from '../index.ts';

const orderCard = {
  tag: 'shop-order',
  description: 'Shows one order.',
  props: z.object({
    id: z.string().describe('Its number.'),
    size: z.enum(['s', 'l']).default('s'),
    lines: z.array(z.object({ count: z.int() })).optional(),
  }),
  events: { onOpen: 'open' },
};
const components = { orderCard };
const laidOut = (props) => layOut({ type: 'orderCard', ...props }, { components });
const messages = (props) => diagnose(laidOut(props)).map(({ message }) => message);

test('a component gets its declared props, checked, and no others', () => {
  const { detail } = laidOut({ id: 'A1', innerHTML: '<b>', onOpen: 'open' }).root;
  expect(detail).toEqual({ properties: { id: 'A1', size: 's' } });
  expect(messages({ id: 'A1', innerHTML: '<b>' })).toEqual([
    'There is no innerHTML on an orderCard.',
  ]);
});

test('a wrong prop is named', () => {
  expect(messages({ id: 'A1', lines: [{ count: 'two' }] })).toEqual([
    expect.stringContaining('This orderCard is not drawn, because of its lines[0].count: '),
  ]);
});

test("an event sends the prop's action with the detail", () => {
  const [control] = controlsOf(laidOut({ id: 'A1', onOpen: 'show' }).root);
  expect(control.fire({ id: 'A1' })).toEqual([{ actionId: 'show', payload: { id: 'A1' } }]);
});

test.each(['button', 'Text', 'div', 'unknown'])('the name %s is refused', (name) => {
  expect(() => refuseClashes({ [name]: orderCard })).toThrow(`"${name}" clashes with the built-in`);
});

test('the model and the author are told of its props', () => {
  const props =
    '{/** Its number. */ id: string; size?: "s" | "l"; lines?: Array<{count: number}>; onOpen?: ';
  expect(nodeDigest({ components })).toContain(`orderCard: ${props}action} Shows one order.`);
  expect(componentTypings(components)).toContain(`"orderCard": ${props}string`);
});
