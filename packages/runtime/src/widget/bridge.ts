import { isObject, messageOf } from '@fa-widget/core';
import type { HostCall } from '@fa-widget/sandbox';
import type { Args } from '../services/arguments.ts';
import type { Caller } from '../services/caller.ts';
import { findMethod, unknownMethod } from '../services/find-method.ts';
import { loggedName, type Method } from '../services/method.ts';
import { Refusal } from '../services/refusal.ts';
import type { Clock } from './clock.ts';
import type { Journal } from './journal.ts';
import { PendingCall } from './pending-call.ts';
import type { BridgeCall, HostOptions } from './types.ts';

const MASK = '***';

/** Answers every call of a widget as its method is declared, and logs each with its outcome. */
export class Bridge {
  readonly #caller: Caller;
  readonly #journal: Journal;
  #lastId = 0;

  constructor(caller: Caller, journal: Journal) {
    this.#caller = caller;
    this.#journal = journal;
  }

  answer(request: HostCall, clock: Clock, mocks: HostOptions['mocks'] = {}): Promise<unknown> {
    const caller = this.#caller;
    const asked = findMethod(request.method) ?? unknownMethod(request.method);
    const { method, args } = asked.route?.(request.args, caller) ?? { ...request, method: asked };
    if (method.internal) return method.answer(args, new PendingCall(request, caller, clock));
    const name = loggedName(method);
    const mock = Object.hasOwn(mocks, name) ? mocks[name] : undefined;
    caller.noteEffect();
    return this.#logged(method, args, new PendingCall(request, caller, clock, mock));
  }

  async #logged(method: Method, args: Args, call: PendingCall): Promise<unknown> {
    const { conceals = {}, fails } = method;
    const entry = {
      id: ++this.#lastId,
      method: loggedName(method),
      args: conceal(args, conceals.argument) as Args,
      time: call.context.now(),
    };
    const log = (outcome: Pick<BridgeCall, 'status' | 'result' | 'error'>) =>
      this.#journal.record('call', { ...entry, ...outcome }, entry.id);

    log({ status: 'pending' });
    try {
      const answer = await call.run(() => method.answer(args, call));
      // A copy, so that the log does not follow a backend's later changes.
      const result: unknown = JSON.parse(JSON.stringify(answer) ?? 'null');
      log({ status: 'resolved', result: conceal(result, conceals.result) });
      return result;
    } catch (thrown) {
      const { code, message, cause, explanation } =
        thrown instanceof Refusal
          ? thrown
          : new Refusal('bridge-backend-failed', messageOf(thrown));
      // A backend's error may quote a key that the widget was never given.
      const error = {
        code,
        message: this.#caller.mask(message),
        ...(typeof cause === 'string' && { cause: this.#caller.mask(cause) }),
      };
      if (explanation) this.#journal.diagnose({ code, ...explanation });
      if (fails === 'resolving') {
        const result = { __error: error.message };
        log({ status: 'resolved', result, error });
        return result;
      }
      log({ status: 'rejected', error });
      throw new Refusal(code, error.message);
    }
  }
}

/** These places hold a secret whatever its length, so they do not rely on masking by value. */
function conceal(value: unknown, place: string | true | undefined): unknown {
  if (place === true) return value && MASK;
  return place && isObject(value) && value[place] ? { ...value, [place]: MASK } : value;
}
