import type { WidgetConsole } from '../api/globals.ts';
import type { ConsoleLine } from '../types.ts';
import { loggedValues } from './logged-value.ts';
import { ask, text, toJson } from './worker.ts';

const { now } = Date;
const started = new Map<string, number>();

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** As `String` gives it, unless that says nothing of the value. */
function wordsFor(value: unknown, copy: unknown): string {
  if (!isObject(value)) return text(value);
  try {
    const words = text(value);
    if (!words.includes('[object ')) return words;
  } catch {
    // It has no prototype, or holds a symbol.
  }
  return typeof copy === 'string' ? copy : toJson(copy);
}

const writer =
  (level: ConsoleLine['level']) =>
  (...values: unknown[]) => {
    const copies = values.some(isObject) ? loggedValues(values) : undefined;
    const line = values.map((value, index) => wordsFor(value, copies?.[index])).join(' ');
    ask('log', level, text(line), copies ? toJson(copies) : null);
  };

const log = writer('log');

export const console: WidgetConsole = {
  log,
  info: log,
  debug: log,
  warn: writer('warn'),
  error: writer('error'),
  time: (label = 'default') => void started.set(label, now()),
  timeEnd(label = 'default') {
    const start = started.get(label);
    started.delete(label);
    if (start !== undefined) log(`${label}: ${now() - start}ms`);
  },
};
