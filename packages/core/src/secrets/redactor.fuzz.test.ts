import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { Redactor } from './redactor.ts';

const awkward = fc.constantFrom(...'%\\"+/ \nu0aF=é😀');
const text = (minLength = 0) =>
  fc.oneof(fc.string({ minLength, unit: 'binary' }), fc.string({ minLength, unit: awkward }));
// A value with an asterisk could be spelt by the mask itself.
const secret = text(4).filter((value) => !value.includes('*'));

const ENCODINGS = [
  (plain) => plain,
  encodeURIComponent,
  encodeURI,
  (plain) => new URLSearchParams({ '': plain }).toString().slice(1),
  (plain) => JSON.stringify(plain).slice(1, -1),
];

test('a value never survives, in any text and any encoding', () => {
  const encoding = fc.constantFrom(...ENCODINGS);
  const property = fc.property(secret, text(), text(), encoding, (value, before, after, encode) => {
    const masked = new Redactor([value]).redact(encode(before + value + after));
    expect(masked).not.toContain(encode(value));
    expect(masked).not.toContain(value);
  });
  fc.assert(property, fuzz(500));
});

test('a value never survives in base64, at any alignment', () => {
  const alphabet = fc.constantFrom('base64', 'base64url');
  const property = fc.property(secret, text(), text(), alphabet, (value, before, after, name) => {
    const masked = new Redactor([value]).redact(Buffer.from(before + value + after).toString(name));
    expect(masked).toContain('***');
    for (const piece of masked.split('***')) {
      for (const skip of [0, 1, 2, 3]) {
        expect(Buffer.from(piece.slice(skip), name).includes(value)).toBe(false);
      }
    }
  });
  fc.assert(property, fuzz(500));
});

test('text around a value is left exactly as it was', () => {
  const value = 'Zq "7/é~Kx';
  const { redact } = new Redactor([value]);
  const encoding = fc.constantFrom(...ENCODINGS);
  const property = fc.property(text(), text(), encoding, (before, after, encode) => {
    expect(redact(`${before}|${encode(value)}|${after}`)).toBe(`${before}|***|${after}`);
  });
  fc.assert(property, fuzz(500));
});
