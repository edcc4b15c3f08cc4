import { isObject } from '@fa-widget/core';
import { sameText } from '../driver/same-text.ts';

/** Whether `actual` has all that `expected` has. Lists must be equally long. */
export function contains(actual: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => contains(actual[index], item))
    );
  }
  if (typeof actual === 'string' && typeof expected === 'string') return sameText(actual, expected);
  if (!isObject(expected)) return actual === expected;
  return (
    isObject(actual) &&
    Object.entries(expected).every(([key, value]) => contains(actual[key], value))
  );
}

/** `actual` cut down to the keys that `expected` has. */
export function partLike(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => partLike(item, expected[index]));
  if (!isObject(actual) || !isObject(expected)) return actual;
  const shared = Object.keys(expected).filter((key) => Object.hasOwn(actual, key));
  return Object.fromEntries(shared.map((key) => [key, partLike(actual[key], expected[key])]));
}

/** Whether `actual` has an item like each of `expected`, in order. None expected means none. */
export function containsInOrder(actual: unknown[], expected: unknown[]): boolean {
  let found = 0;
  for (const item of actual)
    if (found < expected.length && contains(item, expected[found])) found++;
  return found === expected.length && (found > 0 || actual.length === 0);
}

/** A line-by-line comparison: `- ` was expected, `+ ` came instead, and the rest is in both. */
export function diffLines(expected: string[], actual: string[]): string[] {
  const lines: string[] = [];
  let next = 0;
  const add = (until: number) => {
    for (; next < until; next++) lines.push(`+ ${actual[next]}`);
  };
  for (const line of expected) {
    const found = actual.indexOf(line, next);
    if (found >= 0) add(found);
    lines.push(`${found < 0 ? '-' : ' '} ${line}`);
    if (found >= 0) next++;
  }
  add(actual.length);
  return lines;
}
