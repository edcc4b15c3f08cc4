import { didYouMean } from '@fa-widget/tree';
import { listed, quoted, revealed } from '../driver/listed.ts';
import { hasText } from '../driver/same-text.ts';
import type { WidgetSnapshot } from '../driver/widget-driver.ts';
import { contains, containsInOrder, diffLines, partLike } from './differences.ts';
import type { Expectation } from './expectation-schema.ts';

type Key = keyof Expectation;

interface Rule<Expected> {
  /** Why the expectation is not met, if it is not. */
  fault(expected: Expected, seen: WidgetSnapshot): string | false;
  /** An expectation like this one that is met. */
  record(expected: Expected, seen: WidgetSnapshot): Expected;
}

const unique = <Item>(items: Item[]) => [...new Set(items)];
const oneLine = (item: unknown) =>
  typeof item === 'string' ? item.replaceAll('\n', '\\n') : JSON.stringify(item);
const linesOf = (value: unknown) =>
  Array.isArray(value) ? value.map(oneLine) : JSON.stringify(value ?? null, null, 2).split('\n');
const difference = (expected: unknown, actual: unknown) =>
  [
    'differs (- expected, + actual):',
    ...diffLines(linesOf(expected), linesOf(actual)).map(revealed),
  ].join('\n');

/** A rule whose failure is told as a diff against what would be recorded. */
const compared = <Expected>(
  record: Rule<Expected>['record'],
  isMet = (expected: Expected, seen: WidgetSnapshot) => contains(record(expected, seen), expected),
): Rule<Expected> => ({
  record,
  fault: (expected, seen) => !isMet(expected, seen) && difference(expected, record(expected, seen)),
});

const isLogged = (text: string, seen: WidgetSnapshot) =>
  seen.console.some((line) => line.text.includes(text));

const isShown = (text: string, { texts, restyledTexts = [] }: WidgetSnapshot) =>
  hasText(texts, text) || hasText(restyledTexts, text);

const RULES: { [K in Key]-?: Rule<Exclude<Expectation[K], undefined>> } = {
  messages: compared((_, { messages }) => messages),
  texts: {
    record: (_, { texts }) => unique(texts),
    fault(expected, seen) {
      const { texts } = seen;
      const missing = expected.filter((text) => !isShown(text, seen));
      const lines = missing.flatMap((text) => {
        const near = didYouMean(
          text,
          texts.filter((other) => !hasText(expected, other)),
        );
        return [`- ${quoted(text)}`, ...(near ? [`+ ${quoted(near)}`] : [])];
      });
      const shown = `The widget shows ${listed(texts) || 'no text'}.`;
      return (
        missing.length > 0 &&
        ['are not all shown (- missing, + nearest):', ...lines, shown].join('\n')
      );
    },
  },
  absentTexts: {
    record: (expected, seen) => expected.filter((text) => !isShown(text, seen)),
    fault(expected, seen) {
      const shown = expected.filter((text) => isShown(text, seen));
      return shown.length > 0 && `are shown: ${listed(shown)}.`;
    },
  },
  state: compared<unknown>((expected, { state }) => partLike(state, expected)),
  storage: compared((expected, { storage }) => partLike(storage, expected) as typeof expected),
  calls: compared(
    (_, { calls }) => calls.map(({ method, args, status }) => ({ method, args, status })),
    (expected, { calls }) => containsInOrder(calls, expected),
  ),
  callCounts: compared((expected, { calls }) =>
    Object.fromEntries(
      Object.keys(expected).map((name) => [
        name,
        calls.filter(({ method }) => method === name).length,
      ]),
    ),
  ),
  sceneCommands: compared(
    (_, { sceneCommands }) => sceneCommands,
    (expected, { sceneCommands }) => containsInOrder(sceneCommands, expected),
  ),
  errors: compared(
    (_, { errors }) => errors.map(({ code, message }) => ({ code, message })),
    (expected, { errors }) =>
      errors.length === expected.length &&
      errors.every(({ code, message }, index) => {
        const wanted = expected[index]!;
        return (wanted.code ?? code) === code && message.includes(wanted.message ?? '');
      }),
  ),
  diagnostics: compared(
    (_, { diagnostics }) => unique(diagnostics.map(({ code }) => code)).sort(),
    (expected, seen): boolean =>
      contains(RULES.diagnostics.record(expected, seen), unique(expected).sort()),
  ),
  console: compared(
    (_, seen) => seen.console.map(({ text }) => text),
    (expected, seen) => expected.every((text) => isLogged(text, seen)),
  ),
};

const ruleOf = (key: string): Rule<unknown> => RULES[key as Key];

const partsOf = (expectation: Expectation) =>
  Object.entries(expectation)
    .filter(([, expected]) => expected !== undefined)
    .map(([key, expected]) => ({ key, expected, rule: ruleOf(key) }));

/** A message for each part of `expectation` that is not met. */
export function unmetExpectations(expectation: Expectation, seen: WidgetSnapshot): string[] {
  return partsOf(expectation).flatMap(({ key, expected, rule }) => {
    const fault = rule.fault(expected, seen);
    return fault ? [`expect.${key} ${fault}`] : [];
  });
}

/** `expectation` with its unmet parts recorded afresh. With none given, messages and texts. */
export function recordExpectation(
  expectation: Expectation | undefined,
  seen: WidgetSnapshot,
): Expectation {
  if (!expectation) return { messages: seen.messages, texts: unique(seen.texts) };
  return Object.fromEntries(
    partsOf(expectation).map(({ key, expected, rule }) => [
      key,
      rule.fault(expected, seen) ? rule.record(expected, seen) : expected,
    ]),
  );
}
