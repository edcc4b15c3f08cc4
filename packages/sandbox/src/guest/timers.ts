import type { WidgetGlobals } from '../api/globals.ts';
import type { TimerKind } from '../guest-protocol.ts';
import { callBack } from './errors.ts';
import { ask, text } from './worker.ts';

const DEFAULT_INTERVAL_MS = 1000;

const timers = Object.create(null) as Record<number, { kind: TimerKind; callback: unknown }>;
let lastId = 0;

function set(kind: TimerKind, callback: unknown, ms: number): string {
  const id = ++lastId;
  timers[id] = { kind, callback };
  // JSON has no infinity.
  ask('setTimer', id, kind, ms > 1e15 ? 1e15 : ms);
  return `i${id}`;
}

function clear(handle: unknown): void {
  const id = +text(handle).slice(1);
  if (handle !== `i${id}` || !timers[id]) return;
  delete timers[id];
  ask('clearTimer', id);
}

export function fireTimer(id: number, last: boolean, elapsed: number): void {
  const timer = timers[id];
  if (last) delete timers[id];
  if (timer?.kind === 'frame') callBack(timer.callback, elapsed);
  else callBack(timer?.callback);
}

export const timerGlobals = {
  setTimeout: (callback, ms = 0) => set('timeout', callback, +ms),
  setInterval: (callback, ms = 0) => set('interval', callback, +ms || DEFAULT_INTERVAL_MS),
  requestAnimationFrame: (callback) => set('frame', callback, 0),
  clearTimeout: clear,
  clearInterval: clear,
  cancelAnimationFrame: clear,
  performance: { now: Date.now },
} satisfies Partial<WidgetGlobals>;
