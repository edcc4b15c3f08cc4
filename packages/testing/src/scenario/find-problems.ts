import { type Extensions, isObject, truncate } from '@fa-widget/core';
import { BRIDGE_METHODS, OLDER_NAMES, permissionsOf } from '@fa-widget/runtime';
import { didYouMean } from '@fa-widget/tree';
import { ANSWER_KEYS, isScripted } from '../driver/mock-answers.ts';
import type { JsonPath } from './json-places.ts';
import { answerSchema, scenarioSchema } from './scenario-schema.ts';
import { STEP_SCHEMAS } from './step-schema.ts';
import { z } from './zod.ts';

export interface Problem {
  path: JsonPath;
  /** Reads on from the path: "must be a number". */
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string',
};

/** Values under these keys stand for secrets, so no message quotes them. */
const UNQUOTED = ['keys', 'secretPrompt'];

// Steps are checked apart, each as the kind that its keys name.
const outline = scenarioSchema.extend({ steps: z.array(z.unknown()).optional() });

/** Everything that keeps a value from being a scenario. */
export function findProblems(value: unknown, extensions?: Extensions): Problem[] {
  const problems = check(outline, value, []);
  if (!isObject(value)) return problems;
  const steps: unknown[] = Array.isArray(value.steps) ? value.steps : [];
  const mock = isObject(value.mock) ? value.mock : {};
  const entriesOf = (group: string) => (isObject(mock[group]) ? Object.entries(mock[group]) : []);
  return [
    ...problems,
    ...checkNames(value, steps, extensions),
    ...steps.flatMap((step, index) => checkStep(step, ['steps', index])),
    ...['fetch', 'fa'].flatMap((group) =>
      entriesOf(group).flatMap(([key, answer]) => checkAnswer(answer, ['mock', group, key])),
    ),
    ...entriesOf('fetch')
      .filter(([url]) => !(/^https?:/i.test(url) && URL.canParse(url)))
      .map(([url]) => ({ path: ['mock', 'fetch', url], message: 'must be a full http(s) URL' })),
  ];
}

const member = (value: unknown, key: string) => (isObject(value) ? value[key] : undefined);
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Each flag and method must be built in, or else one of the extensions'. */
function checkNames(scenario: unknown, steps: unknown[], extensions: Extensions = {}): Problem[] {
  const methods = [...Object.keys(extensions.services ?? {}), ...BRIDGE_METHODS];
  const oneOf = (names: string[], name: unknown, path: JsonPath) =>
    typeof name === 'string' ? check(z.enum(names), name, path) : [];
  const keysAmong = (names: string[], value: unknown, path: JsonPath) =>
    Object.keys(isObject(value) ? value : {})
      .filter((key) => !names.includes(key))
      .map((key) => unknownKey([...path, key], methods));
  const expected = (holder: unknown, at: JsonPath) => {
    const expectation = member(holder, 'expect');
    return [
      ...itemsOf(member(expectation, 'calls')).flatMap((call, index) =>
        oneOf(methods, member(call, 'method'), [...at, 'expect', 'calls', index, 'method']),
      ),
      ...keysAmong(methods, member(expectation, 'callCounts'), [...at, 'expect', 'callCounts']),
    ];
  };
  return [
    ...itemsOf(member(scenario, 'allow')).flatMap((flag, index) =>
      oneOf(permissionsOf(extensions), flag, ['allow', index]),
    ),
    ...keysAmong([...methods, ...OLDER_NAMES.keys()], member(member(scenario, 'mock'), 'fa'), [
      'mock',
      'fa',
    ]),
    ...expected(scenario, []),
    ...steps.flatMap((step, index) => expected(step, ['steps', index])),
  ];
}

function checkStep(step: unknown, path: JsonPath): Problem[] {
  const kinds = Object.keys(STEP_SCHEMAS) as (keyof typeof STEP_SCHEMAS)[];
  const keys = isObject(step) ? Object.keys(step) : [];
  const [kind, another] = kinds.filter((name) => keys.includes(name));
  if (another) return [{ path, message: `has both "${kind}" and "${another}": make it two steps` }];
  if (kind) return check(STEP_SCHEMAS[kind], step, path);
  const slip = keys.find((key) => didYouMean(key, kinds)) ?? keys[0];
  if (slip) return [unknownKey([...path, slip], kinds)];
  return [{ path, message: `must be an object with one of the keys ${kinds.join(', ')}` }];
}

function checkAnswer(answer: unknown, path: JsonPath): Problem[] {
  if (!isScripted(answer)) {
    // Real bodies have keys such as `$ref` and `$id`, so only a near miss is refused.
    return Object.keys(isObject(answer) ? answer : {})
      .filter((key) => key.startsWith('$') && didYouMean(key, ANSWER_KEYS))
      .map((key) => unknownKey([...path, key], ANSWER_KEYS));
  }
  const [outcome, another] = ANSWER_KEYS.filter((key) => key !== '$delay' && key in answer);
  if (another) return [{ path, message: `has both "${outcome}" and "${another}": keep one` }];
  const sequence = Array.isArray(answer.$sequence) ? answer.$sequence : [];
  return [
    ...check(answerSchema, answer, path),
    ...sequence.flatMap((item, index) => checkAnswer(item, [...path, '$sequence', index])),
  ];
}

function check(schema: z.ZodType, value: unknown, at: JsonPath): Problem[] {
  const keysOf = new Map<string, readonly string[]>();
  // Only while it words an issue does zod say which schema raised it.
  const error: z.core.$ZodErrorMap = (issue) => {
    if (issue.code !== 'unrecognized_keys') return wording(issue);
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    keysOf.set(known.join(), known);
    return known.join();
  };
  const explain = (issue: z.core.$ZodIssue, base: JsonPath): Problem[] => {
    const path = [...base, ...(issue.path as JsonPath)];
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map((key) => unknownKey([...path, key], keysOf.get(issue.message) ?? []));
    const inside = issue.code === 'invalid_union' && issue.errors.find(isAboutContent);
    if (inside) return inside.flatMap((inner) => explain(inner, path));
    const quotes = !UNQUOTED.includes(String(path[0]));
    return [{ path, message: issue.message + (quotes ? afterword(issue) : '') }];
  };
  const issues = schema.safeParse(value, { error, reportInput: true }).error?.issues ?? [];
  return issues.flatMap((issue) => explain(issue, at));
}

/** The branch of a union that had the right type, and found fault with what is inside. */
const isAboutContent = (issues: z.core.$ZodIssue[]) =>
  issues.some(({ code, path }) => path.length > 0 || code === 'unrecognized_keys');

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_union') return `must be ${wanted(issue.errors.flat())}`;
  if (issue.code === 'invalid_type' || issue.code === 'invalid_value')
    return `must be ${wanted([issue])}`;
  if (issue.code === 'too_big') return `must be at most ${issue.maximum}`;
  if (issue.code !== 'too_small') return undefined;
  if (issue.origin === 'array' || issue.origin === 'string') return 'must not be empty';
  return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
}

function wanted(issues: (z.core.$ZodRawIssue | z.core.$ZodIssue)[]): string {
  const options = issues.flatMap((issue): string[] => {
    if (issue.code === 'invalid_union') return [wanted(issue.errors.flat())];
    if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value));
    return issue.code === 'invalid_type' ? [TYPE_NAMES[issue.expected] ?? issue.expected] : [];
  });
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options);
}

function afterword(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === undefined) return ', but is missing';
  const choices = (issue.code === 'invalid_union' ? issue.errors.flat() : [issue]).flatMap(
    (inner) => (inner.code === 'invalid_value' ? inner.values.map(String) : []),
  );
  const meant = typeof input === 'string' && didYouMean(input, choices);
  return `, but is ${truncate(JSON.stringify(input), 60, '…')}${meant ? `. Did you mean "${meant}"?` : ''}`;
}

function unknownKey(path: JsonPath, known: readonly string[]): Problem {
  const meant = didYouMean(String(path.at(-1)), known);
  const help = meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(', ')}`;
  return { path, message: `is not a known key. ${help}` };
}
