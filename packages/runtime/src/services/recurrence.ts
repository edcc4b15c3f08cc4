import { isObject } from '@fa-widget/core';
import type { Recurrence } from '../backends/index.ts';
import { type Args, badArgument, given, isAbsent, shown } from './arguments.ts';
import { isCalendarDate } from './local-time.ts';

const KEYS = ['frequency', 'interval', 'daysOfWeek', 'daysOfMonth', 'until', 'count'];
const FREQUENCIES = ['daily', 'weekly', 'monthly', 'yearly'] as const;
const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

/** `undefined` when none was given, and `null` for a request to remove it. */
export function readRecurrence(value: unknown): Recurrence | null | undefined {
  if (isAbsent(value)) return undefined;
  if (value === 'none') return null;
  if (typeof value === 'string') {
    throw badArgument(
      `invalid recurrence "${value}" — pass an object like {frequency: "weekly", daysOfWeek: ["MO","WE"]}, or "none" to remove the recurrence`,
    );
  }
  if (!isObject(value)) {
    const type = Array.isArray(value) ? 'list' : typeof value;
    throw badArgument(`recurrence must be an object like {frequency: "daily"} (got ${type})`);
  }
  return Object.keys(value).length === 0 ? null : readRule(value);
}

function readRule(rule: Args): Recurrence {
  const unknownKey = Object.keys(rule).find((key) => !KEYS.includes(key));
  if (unknownKey !== undefined) {
    throw badArgument(
      `unknown recurrence key "${unknownKey}" — supported keys: ${KEYS.join(', ')}`,
    );
  }
  const frequency = FREQUENCIES.find((name) => name === rule.frequency);
  if (!frequency) {
    throw badArgument(
      `recurrence.frequency is required and must be one of: ${FREQUENCIES.join(', ')} (got "${shown(rule.frequency)}")`,
    );
  }
  const recurrence = given({
    frequency,
    interval: readCount(rule, 'interval') ?? 1,
    daysOfWeek: readDayList(rule, 'daysOfWeek', 'weekly', '["MO","WE"]')?.map(readWeekday),
    daysOfMonth: readDayList(rule, 'daysOfMonth', 'monthly', '[1, 15]')?.map(readMonthDay),
    until: readUntil(rule.until),
    count: readCount(rule, 'count'),
  });
  if (recurrence.until && recurrence.count) {
    throw badArgument(
      'recurrence takes at most one end: "until" (a date) or "count" (a number of occurrences), not both',
    );
  }
  return recurrence;
}

function isInteger(value: unknown, least: number, most = Infinity): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

function readCount(rule: Args, key: string): number | undefined {
  const value = rule[key];
  if (isAbsent(value)) return undefined;
  if (!isInteger(value, 1)) throw badArgument(`recurrence.${key} must be an integer >= 1`);
  return value;
}

function readDayList(
  rule: Args,
  key: string,
  frequency: string,
  example: string,
): unknown[] | undefined {
  const value = rule[key];
  if (isAbsent(value)) return undefined;
  if (rule.frequency !== frequency) {
    throw badArgument(
      `recurrence.${key} only applies to frequency "${frequency}" — drop it or change the frequency`,
    );
  }
  if (!Array.isArray(value)) throw badArgument(`recurrence.${key} must be a list like ${example}`);
  return value as unknown[];
}

function readWeekday(value: unknown): string {
  const code = shown(value).toUpperCase();
  if (WEEKDAYS.includes(code)) return code;
  throw badArgument(
    `invalid recurrence.daysOfWeek entry "${shown(value)}" — use two-letter codes: ${WEEKDAYS.join(', ')}`,
  );
}

function readMonthDay(value: unknown): number {
  if (isInteger(value, 1, 31)) return value;
  throw badArgument(`recurrence.daysOfMonth entries must be integers 1-31 (got ${shown(value)})`);
}

function readUntil(value: unknown): string | undefined {
  if (isAbsent(value)) return undefined;
  if (isCalendarDate(shown(value))) return shown(value);
  throw badArgument(`invalid recurrence.until "${shown(value)}" — expected YYYY-MM-DD`);
}
