import type { JsrEvents } from '../api/jsr.ts';
import { callHost } from './calls.ts';
import { callBack, report } from './errors.ts';
import { noteWrite } from './storage.ts';
import { besideView, type View } from './view/view.ts';
import { ask, OwnPromise } from './worker.ts';

type Handler = (actionId: string, payload: unknown) => unknown;

/** The widget's own top-level declaration, if it has one. */
declare const handleEvent: unknown;

/** Hosts send these whether or not the widget listens. */
const HOST_ACTIONS = ['state.sync', 'tile.refresh'];

let reservesBack = true;

/** Makes `back` an action id like any other. */
export const freeBack = () => void (reservesBack = false);

let eventHandler: unknown;
let view: View | undefined;
let keyHandler: unknown;
let backHandler: JsrEvents['onBack'] = null;

function findHandler(): Handler | undefined {
  if (typeof eventHandler === 'function') return eventHandler as Handler;
  if (typeof handleEvent !== 'function') return undefined;
  ask('diagnostic', 'top-level-handle-event');
  return handleEvent as Handler;
}

const tellHost = (method: string, args: object) => void callHost(method, args).catch(() => {});

function back(): void {
  if (callBack(backHandler) !== true) tellHost('fa.back.close', {});
}

function event(actionId: string, payload: unknown, seen?: number | null): void {
  if ((actionId === 'back' && reservesBack) || actionId === 'llm.delta') {
    ask('diagnostic', 'reserved-action');
    if (actionId === 'back') back();
    return;
  }
  if (actionId === 'state.sync') noteWrite(payload);
  if (view) return view.handle(actionId, payload ?? {}, seen ?? undefined);
  try {
    const handler = findHandler();
    if (!handler && !HOST_ACTIONS.includes(actionId)) ask('diagnostic', 'no-event-handler');
    const result = handler?.(actionId, payload ?? {});
    if (result instanceof OwnPromise) result.catch((thrown) => report('handler-throws', thrown));
  } catch (thrown) {
    report('handler-throws', thrown);
  }
}

/** From now on the view answers every action. */
export function handOverEvents(to: View): void {
  if (eventHandler) throw besideView('onEvent');
  view = to;
}

export const events: JsrEvents = {
  onEvent(handler) {
    if (view) throw besideView('onEvent');
    eventHandler = handler;
  },
  onKey: (handler) => void (keyHandler = handler),
  get onBack() {
    return backHandler;
  },
  set onBack(handler) {
    const registered = typeof handler === 'function';
    if (registered !== (typeof backHandler === 'function')) {
      tellHost('fa.back.handler', { registered });
    }
    backHandler = handler;
  },
};

export const eventInbox = { event, back, key: (key: unknown) => void callBack(keyHandler, key) };
