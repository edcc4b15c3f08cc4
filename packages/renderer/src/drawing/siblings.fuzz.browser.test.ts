import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { mountTree } from '../test/mount-tree.ts';

const KEYS = Array.from({ length: 110 }, (_, index) => `k${index}`);
const row = (key) => ({ type: 'row', key, children: [`Row ${key}`, { type: 'button' }] });

test(
  'keyed rows keep their elements and the focus through any change of order',
  { timeout: 0 },
  async () => {
    const { element, update } = await mountTree(undefined, { fit: 'scroll' });
    const rows = () => [...element.shadowRoot.querySelectorAll('.across')];
    const labelOf = (drawn) => drawn.querySelector('.text').textContent;
    const orders = fc.array(fc.shuffledSubarray(KEYS), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(orders, async (steps) => {
      for (const keys of steps) {
        const before = new Map(rows().map((drawn) => [labelOf(drawn), drawn]));
        const focused = rows().at(-1)?.querySelector('button');
        focused?.focus();
        await update({ type: 'column', children: keys.map(row) });
        expect(rows().map(labelOf)).toEqual(keys.map((key) => `Row ${key}`));
        expect(rows().every((drawn) => (before.get(labelOf(drawn)) ?? drawn) === drawn)).toBe(true);
        if (focused?.isConnected) expect(element.shadowRoot.activeElement).toBe(focused);
        const sections = element.shadowRoot.querySelectorAll('.section');
        expect([...sections].every(({ children }) => children.length > 0)).toBe(true);
      }
    });
    await fc.assert(property, fuzz(15));
  },
);
