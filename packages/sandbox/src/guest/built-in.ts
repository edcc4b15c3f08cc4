import type { BuiltIns } from '../guest-protocol.ts';
import { askBuiltIn, OwnError, toJson } from './worker.ts';

const ERRORS: Record<string, ErrorConstructor | undefined> = { RangeError, TypeError };

/** An error such as a browser's `DOMException`, which is told from others by its name. */
export const namedError = (name: string, message: string) =>
  Object.assign(new OwnError(message), { name });

/** Has the worker's own `Intl`, `URL` or the like do the work. What they throw is thrown here. */
export function builtIn<Name extends keyof BuiltIns>(
  name: Name,
  ...args: Parameters<BuiltIns[Name]>
): ReturnType<BuiltIns[Name]> {
  const outcome = askBuiltIn(name, toJson(args));
  if (!outcome.error) return outcome.value as ReturnType<BuiltIns[Name]>;
  const { name: kind, message } = outcome.error;
  throw ERRORS[kind]?.(message) ?? namedError(kind, message);
}
