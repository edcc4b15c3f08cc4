import type { GuestErrorCode } from '../guest-protocol.ts';
import { ask, OwnError, stringify, text } from './worker.ts';

/** Reading a thrown value runs the widget's getters, which may throw in their turn. */
function describe(thrown: unknown): { message: string; stack: string } {
  try {
    if (thrown instanceof OwnError) {
      return { message: `${thrown.name}: ${thrown.message}`, stack: text(thrown.stack) };
    }
    return {
      message: (typeof thrown === 'object' && stringify(thrown)) || text(thrown),
      stack: '',
    };
  } catch {
    return { message: 'A value was thrown that cannot be shown as text.', stack: '' };
  }
}

export function report(code: GuestErrorCode, thrown: unknown): void {
  const { message, stack } = describe(thrown);
  ask('error', code, message, stack);
}

/** Calls a callback of the widget's, if it is one, and reports its throw. */
export function callBack(callback: unknown, ...args: unknown[]): unknown {
  try {
    return typeof callback === 'function'
      ? (callback as (...all: unknown[]) => unknown)(...args)
      : undefined;
  } catch (thrown) {
    return report('callback-throws', thrown);
  }
}
