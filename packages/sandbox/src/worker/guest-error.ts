import { sandboxError, type SandboxError } from '../errors.ts';
import type { GuestErrorCode } from '../guest-protocol.ts';
import type { SandboxLimitName } from '../limits.ts';
import { LimitPassed } from './limit-passed.ts';
import { isParserStack, placeOf } from './widget-script.ts';

/** How QuickJS words the limits that it meets by itself. */
const ENGINE_LIMITS = new Map<string, SandboxLimitName>([
  ['InternalError: stack overflow', 'stackBytes'],
  ['SyntaxError: stack overflow', 'stackBytes'],
  ['InternalError: out of memory', 'memoryBytes'],
  ['InternalError: string too long', 'memoryBytes'],
]);

/** Makes an error of something that the widget threw. Throws instead if that was a limit. */
export function guestError(code: GuestErrorCode, message: string, stack: string): SandboxError {
  const limit = ENGINE_LIMITS.get(message);
  if (limit) throw new LimitPassed(limit, stack);
  const unparsed = code === 'boot-throws' && isParserStack(stack);
  return { ...sandboxError(unparsed ? 'boot-syntax' : code, message), ...placeOf(stack) };
}
