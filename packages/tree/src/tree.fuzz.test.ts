import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../test/fuzz.ts';
import { DIAGNOSTIC_CODES, diagnose } from './diagnostics/index.ts';
import { boxesOf, controlsOf, layOut, nodeTypes, readColor, visibleTexts } from './index.ts';
import { insets } from './props/geometry.ts';
import { number } from './props/scalars.ts';
import { arbitraryPair, arbitraryTree } from './test/arbitrary-tree.ts';

const fit = fc.constantFrom('tight', 'loose', 'scroll');
const anyJson = fc.jsonValue({ maxDepth: 3 });

test('any tree can be laid out, read and diagnosed', () => {
  const property = fc.property(fc.oneof(arbitraryTree(), anyJson), fit, (tree, fit) => {
    const layout = layOut(tree, { fit });
    expect(visibleTexts(layout.root).every((text) => typeof text === 'string')).toBe(true);
    expect(controlsOf(layout.root).every(({ box }) => box.path.startsWith('root'))).toBe(true);
    for (const { code, fix } of diagnose(layout)) {
      expect([code in DIAGNOSTIC_CODES, fix.length > 0]).toEqual([true, true]);
    }
  });
  fc.assert(property, fuzz(500));
});

test('laying out B after A gives what B alone does', () => {
  const outline = ({ root }) =>
    boxesOf(root).map(({ path, type, x, y, width, height, props }) => [
      path,
      type,
      x,
      y,
      width,
      height,
      props,
    ]);
  const property = fc.property(arbitraryPair(Object.keys(nodeTypes)), fit, ([a, b], fit) => {
    const mixed = { ...a, ...b };
    expect(outline(layOut(mixed, { fit }, layOut(a, { fit })))).toEqual(
      outline(layOut(mixed, { fit })),
    );
  });
  fc.assert(property, fuzz());
});

test('no prop throws on any value', () => {
  const props = Object.values(nodeTypes).flatMap((node) => Object.values(node.props));
  const property = fc.property(anyJson, (value) => {
    expect(() => props.forEach((prop) => prop.read(value))).not.toThrow();
  });
  fc.assert(property, fuzz());
});

test('what reaches CSS is a hex colour or a finite number', () => {
  const hex = fc.stringMatching(/^#[\da-fA-F;()]{0,12}$/);
  const property = fc.property(fc.oneof(anyJson, hex, fc.double()), (value) => {
    expect(readColor(value) ?? '#00000000').toMatch(/^#[\da-f]{8}$/);
    const numbers = [number.read(value) ?? 0, ...Object.values(insets.read(value) ?? {})];
    expect(numbers.every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, fuzz(500));
});
