import type { WidgetConsole } from '../api/globals.ts';
import type { ConsoleLine } from '../types.ts';
import { ask, text } from './worker.ts';

const { now } = Date;
const started = new Map<string, number>();

const writer =
  (level: ConsoleLine['level']) =>
  (...values: unknown[]) =>
    ask('log', level, text(values.map((value) => text(value)).join(' ')));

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
