import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { Needle } from './needle.ts';

const repetitive = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'aaaaab'), minLength, maxLength, size: 'max' });

test('a needle covers exactly what a search at every position finds', () => {
  const property = fc.property(repetitive(1, 24), repetitive(0, 40), (text, filler) => {
    const haystack = filler + text + text.slice(1) + filler;
    const range = (start, end) => Array.from({ length: end - start }, (_, at) => start + at);
    const expected = range(0, haystack.length).flatMap((at) =>
      haystack.startsWith(text, at) ? range(at, at + text.length) : [],
    );
    const covered = new Needle(text).spansIn(haystack).flatMap((span) => range(...span));
    expect(covered).toEqual([...new Set(expected)]);
  });
  fc.assert(property, fuzz(500));
});
