import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../test/fuzz.ts';
import { applyPatch, diffTrees } from './tree-patch.ts';

// Few keys and values, so that two trees often agree in part.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(undefined, null, NaN, 0, 'a'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'length', 'constructor'), tie('value'), { maxKeys: 2 }),
  ),
}));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('a patch gives the JSON of the next tree, and leaves the one before as it was', () => {
  const property = fc.property(value, value, (first, second) => {
    const [before, after] = [{ child: first }, { child: second }];
    const shown = throughJson(before);
    const patched = applyPatch(shown, throughJson(diffTrees(before, after)));
    expect(patched).toEqual(throughJson(after));
    expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
    expect(shown).toEqual(throughJson(before));
  });
  fc.assert(property, fuzz(5000));
});
