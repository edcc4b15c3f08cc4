import { isObject, messageOf } from '@fa-widget/core';
import type { HostCall } from '@fa-widget/sandbox';
import { findMethod } from '../services/index.ts';
import type { Caller } from '../services/method.ts';
import { Refusal } from '../services/refusal.ts';
import type { Clock } from './clock.ts';
import type { Journal } from './journal.ts';
import { PendingCall } from './pending-call.ts';
import type { BridgeCall, HostOptions } from './types.ts';

const MASK = '***';

/** Answers a widget's service calls, and logs each with its outcome. */
export class Bridge {
  #lastId = 0;
  readonly #caller: Caller;
  readonly #journal: Journal;

  constructor(caller: Caller, journal: Journal) {
    this.#caller = caller;
    this.#journal = journal;
  }

  async answer(
    request: HostCall,
    clock: Clock,
    mocks: HostOptions['mocks'] = {},
  ): Promise<unknown> {
    const { name, method, known } = findMethod(request.method);
    const id = ++this.#lastId;
    const time = clock.now();
    const args = name === 'secrets.set' ? concealValue(request.args) : request.args;
    const log = (outcome: Pick<BridgeCall, 'status' | 'result' | 'error'>) =>
      this.#journal.record('call', { id, method: name, args, time, ...outcome }, id);

    log({ status: 'pending' });
    const call = new PendingCall(request, this.#caller, clock, known ? mocks[name] : undefined);
    try {
      const answer = await call.run(() => method(request.args, call));
      // A copy, so that the log does not follow a backend's later changes.
      const result: unknown = JSON.parse(JSON.stringify(answer) ?? 'null');
      log({ status: 'resolved', result: concealResult(name, result) });
      return result;
    } catch (thrown) {
      const refusal =
        thrown instanceof Refusal
          ? thrown
          : new Refusal('bridge-backend-failed', messageOf(thrown));
      // A backend's error may quote a key that the widget was never given.
      const error = { code: refusal.code, message: this.#caller.mask(refusal.message) };
      if (refusal.explanation)
        this.#journal.diagnose({ code: refusal.code, ...refusal.explanation });
      if (name === 'loadAsset') {
        // The one member of `jsr` that resolves its failure.
        const result = { __error: error.message };
        log({ status: 'resolved', result, error });
        return result;
      }
      log({ status: 'rejected', error });
      throw new Refusal(error.code, error.message);
    }
  }
}

/** These places hold a secret whatever its length, so they do not rely on masking by value. */
function concealResult(method: string, result: unknown): unknown {
  if (method === 'secrets.get') return result && MASK;
  return isObject(result) && /^keys\.(get|request)$/.test(method) ? concealValue(result) : result;
}

function concealValue(fields: Record<string, unknown>): Record<string, unknown> {
  return fields.value ? { ...fields, value: MASK } : fields;
}
