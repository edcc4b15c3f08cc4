import { diagnosticsOn, WEB_GLOBALS } from '../diagnostics.ts';
import type { WorkerServices } from '../guest-protocol.ts';
import { parseUntrusted } from '../parse-untrusted.ts';
import type { JsonText, GuestSetup } from '../worker-protocol.ts';
import { lendBuiltIns } from './built-ins/built-ins.ts';
import type { CallQueue } from './call-queue.ts';
import { LimitPassed } from './limit-passed.ts';
import type { EffectBuffer } from './effect-buffer.ts';
import type { Timers } from './timers.ts';
import type { WidgetClock } from './widget-clock.ts';

/** Deeper data could overflow the page's own stack when it is copied or stored. */
const DEEPEST_VALUE = 500;

const MISSING_WEB_GLOBAL = new RegExp(`'(?:${WEB_GLOBALS.join('|')})' is not defined$`);

interface Parts extends Pick<WorkerServices, 'error' | 'watchTurns' | 'read'> {
  setup: GuestSetup;
  effects: EffectBuffer;
  timers: Timers;
  calls: CallQueue;
  clock: WidgetClock;
  showTree(tree: unknown): void;
}

function shallow(json: JsonText): JsonText {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === ']' || char === '}') depth--;
    else if (char === '[' || char === '{') depth++;
    if (depth > DEEPEST_VALUE) throw new LimitPassed('stackBytes');
  }
  return json;
}

/**
 * The guest API holds the only reference to these, and calls them with primitives that it made
 * with built-ins saved before the widget ran.
 */
export function createServices(parts: Parts): WorkerServices {
  const { setup, effects, timers, calls, clock } = parts;
  const untold = new Set(diagnosticsOn(setup.target));
  const diagnostic: WorkerServices['diagnostic'] = (name) => {
    if (untold.delete(name)) effects.add({ type: 'diagnostic', name });
  };
  return {
    ...lendBuiltIns(setup),
    error(code, message, stack) {
      if (MISSING_WEB_GLOBAL.test(message)) diagnostic('web-global');
      parts.error(code, message, stack);
    },
    render: (tree) => parts.showTree(parseUntrusted(tree)),
    treeTooDeep() {
      throw new LimitPassed('treeDepth');
    },
    treeNumber: () => effects.treeNumber,
    watchTurns: parts.watchTurns,
    stored: () => JSON.parse(setup.stored ?? '{}') as Record<string, unknown>,
    openStorage: () => effects.add({ type: 'openStorage' }),
    read: parts.read,
    hasReadClock: () => clock.hasBeenRead,
    log: (level, text, values) =>
      effects.log({ level, text, time: clock.now() }, values && shallow(values)),
    diagnostic,
    title: (title) => effects.add({ type: 'title', title }, 'title'),
    state: (state) => effects.add({ type: 'state', state: shallow(state) }, 'state'),
    store: (key, value) =>
      effects.add({ type: 'store', key, value: shallow(value) }, `store ${key}`),
    nodeCommand: (node, nodeId, call) =>
      effects.add({ type: 'nodeCommand', node, nodeId, call: shallow(call) }),
    call: (callId, method, args) =>
      calls.open({ type: 'call', callId, method, args: shallow(args) }, clock.elapsed),
    setTimer: (timerId, kind, ms) => timers.set(timerId, kind, ms, clock.elapsed),
    clearTimer: (timerId) => timers.clear(timerId),
    wallTime: (on) => void (clock.readsWallTime = on),
    entropy: (count) =>
      clock.virtual ? undefined : [...crypto.getRandomValues(new Uint8Array(count))],
  };
}
