import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { writeExpectations } from '../node/write-expectations.ts';
import { diffLines } from './differences.ts';
import { expectationSchema } from './expectation-schema.ts';
import { parseScenario, ScenarioError } from './parse-scenario.ts';
import { scenarioSchema } from './scenario-schema.ts';
import { STEP_SCHEMAS } from './step-schema.ts';

const WORDS = [
  ...[scenarioSchema.shape, expectationSchema.shape, STEP_SCHEMAS].flatMap(Object.keys),
  ...['fa', 'fetch', 'llm', 'nth', 'value', '$reject', '$sequence', '$delay', 'dark', '__proto__'],
];

const word = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, fc.string());
const { value: nearScenario } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(word, tie('value'), { maxKeys: 3 }),
  ),
}));

const scenario = fc.record(
  {
    title: fc.string({ unit: 'binary' }),
    initialState: fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })),
    steps: fc.array(fc.oneof(fc.record({ tap: fc.string() }), fc.record({ wait: fc.nat() }))),
    expect: fc.record({ texts: fc.array(fc.string()) }),
  },
  { requiredKeys: [] },
);

const savedText = fc
  .tuple(
    scenario,
    fc.constantFrom('', '  ', '\t'),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '\uFEFF'),
  )
  .map(
    ([value, indent, newline, mark]) =>
      mark + JSON.stringify(value, null, indent).replaceAll('\n', newline),
  );

test('any text is a scenario by the schema, or is refused with its lines', () => {
  const texts = fc.oneof(
    fc.string(),
    fc.dictionary(word, nearScenario, { maxKeys: 2 }).map((value) => JSON.stringify(value)),
  );
  const property = fc.property(texts, (text) => {
    let parsed;
    try {
      parsed = parseScenario(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ScenarioError);
      expect(error.message).toMatch(/^scenario:\d/);
      return;
    }
    expect(scenarioSchema.safeParse(parsed).success).toBe(true);
  });
  fc.assert(property, fuzz(500));
});

test('writing expectations changes them and nothing else', () => {
  const property = fc.property(
    savedText,
    fc.array(fc.string({ unit: 'binary' })),
    (text, texts) => {
      const updated = { ...parseScenario(text), expect: { texts } };
      const written = writeExpectations(text, updated);
      expect(parseScenario(written)).toEqual(updated);
      expect(writeExpectations(written, updated)).toBe(written);
    },
  );
  fc.assert(property, fuzz());
});

test('a diff holds both of its sides, in order', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'));
  const property = fc.property(lines, lines, (expected, actual) => {
    const without = (sign) =>
      diffLines(expected, actual).flatMap((line) => (line[0] === sign ? [] : line.slice(2)));
    expect([without('+'), without('-')]).toEqual([expected, actual]);
  });
  fc.assert(property, fuzz());
});
