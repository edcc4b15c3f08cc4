import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { formatWidgetEvent, Redactor } from '../index.ts';

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'\n\r\0\u0085\u2028😀"x') }),
);
const payload = fc.dictionary(text, fc.oneof(text, fc.jsonValue()));

test('an event is always one well-formed line within its limits', () => {
  const limit = fc.integer({ min: 1, max: 60 });
  const property = fc.property(text, text, payload, limit, (title, event, data, eventLength) => {
    const message = formatWidgetEvent(title, event, data, { limits: { eventLength } });
    expect(message).not.toMatch(/[\n\r\v\f\u0085\u2028\u2029]/);
    expect(message.isWellFormed()).toBe(true);
    expect(message.length).toBeLessThanOrEqual(
      '[widget ]  '.length + 3 * (eventLength + '…[truncated]'.length),
    );
  });
  fc.assert(property, fuzz());
});

test('a payload that is not cut reads back as it was sent', () => {
  const property = fc.property(payload, (data) => {
    const message = formatWidgetEvent('P', 'e', data, { limits: { eventLength: Infinity } });
    expect(JSON.stringify(JSON.parse(message.slice('[widget P] e '.length)))).toBe(
      JSON.stringify(data),
    );
  });
  fc.assert(property, fuzz());
});

test('no start of a secret is left by the cut, wherever it falls', () => {
  const property = fc.property(text, fc.integer({ min: 4040, max: 4100 }), (rest, padding) => {
    const secret = `§key${rest}`;
    const data = { a: 'x'.repeat(padding) + secret };
    expect(
      formatWidgetEvent(secret, secret, data, { secrets: new Redactor([secret]) }),
    ).not.toContain('§');
  });
  fc.assert(property, fuzz());
});
