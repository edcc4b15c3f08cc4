import { expect, test } from 'vitest';
import { parseScenario } from './parse-scenario.ts';

function refusal(content) {
  try {
    parseScenario(content, 'case.json');
  } catch (error) {
    return error.message;
  }
}

test.each([
  [{ step: [] }, 'step is not a known key. Did you mean "steps"?'],
  [{ steps: [{ tpa: 'Go' }] }, 'steps[0].tpa is not a known key. Did you mean "tap"?'],
  [
    { steps: [{ type: 'a', intoo: 'b' }] },
    'steps[0].intoo is not a known key. Did you mean "into"?',
  ],
  [{ expect: { text: [] } }, 'expect.text is not a known key. Did you mean "texts"?'],
  [
    { mock: { fa: { 'calendar.event': 1 } } },
    'mock.fa["calendar.event"] is not a known key. Did you mean "calendar.events"?',
  ],
  [
    { mock: { fa: { llm: { $sequence: [{ $rejct: 'no' }] } } } },
    'mock.fa.llm.$sequence[0].$rejct is not a known key. Did you mean "$reject"?',
  ],
  [
    { secretPrompt: [{ value: 'x', nme: 'A' }] },
    'secretPrompt[0].nme is not a known key. Did you mean "name"?',
  ],
  [
    { theme: 'drak' },
    'theme must be "light", "dark" or an object, but is "drak". Did you mean "dark"?',
  ],
  [{ steps: [{ wait: '500' }] }, 'steps[0].wait must be a number, but is "500".'],
  [{ steps: [{ wait: -1 }] }, 'steps[0].wait must be at least 0, but is -1.'],
  [{ steps: [{ tap: 'a', wait: 1 }] }, 'steps[0] has both "tap" and "wait": make it two steps.'],
  [
    { expect: { calls: [{}] } },
    expect.stringMatching(/calls\[0\].method must be .* but is missing/),
  ],
  [{ mock: { fetch: { '/a': 1 } } }, 'mock.fetch["/a"] must be a full http(s) URL.'],
  [{ startTime: '2027-03-08 09:00' }, expect.stringContaining('must be a time with its offset')],
  [{ timeZone: 'Berlin' }, expect.stringContaining('must be an IANA time zone')],
  [{ locale: 'en_US' }, expect.stringContaining('must be a language tag')],
  [{ secretPrompt: 'sk-canary' }, expect.not.stringContaining('canary')],
  [[], 'A scenario must be an object, but is [].'],
])('%j is refused', (scenario, message) => {
  expect(refusal(scenario).replace('case.json: ', '')).toEqual(message);
});

test('problems in a file are named with their lines', () => {
  expect(refusal('{\n"title": 1,\n"steps": [\n{"tap": "a",\n"tap": "b"}]}')).toBe(
    'case.json:2: title must be a string, but is 1.\ncase.json:5: steps[0].tap is written twice: keep one.',
  );
  expect(refusal('{\r\n"steps": [],\r\n}')).toBe(
    'case.json:2:12: This is not valid JSON: remove the comma before }.',
  );
});

test('a byte order mark and CRLF change nothing, and a body may have keys such as $ref', () => {
  const scenario = { mock: { fetch: { 'https://example.test/': { $ref: 'a', $id: 'b' } } } };
  const text = JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n');
  expect(parseScenario(`\uFEFF${text}`)).toEqual(scenario);
});
