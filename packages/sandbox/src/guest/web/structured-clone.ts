import { namedError } from '../built-in.ts';

type Copies = Map<unknown, unknown>;

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError, Error];
const UNCOPIABLE = [Function, Promise, WeakMap, WeakSet];

/** The whole copy of a value that holds no others, and an empty one of any other. */
function shellOf(value: object, copies: Copies): object {
  if (Array.isArray(value)) return new Array<unknown>(value.length);
  if (Object.getPrototypeOf(value) === Object.prototype) return {};
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const View = value.constructor as new (...args: unknown[]) => object;
    const length = (value as Uint8Array).length ?? value.byteLength;
    return new View(copy(value.buffer, copies), value.byteOffset, length);
  }
  if ([Number, String, Boolean].some((Box) => value instanceof Box)) {
    return Object(value.valueOf()) as object;
  }
  const refused = UNCOPIABLE.find((Kind) => value instanceof Kind);
  if (refused) throw namedError('DataCloneError', `A ${refused.name} cannot be cloned.`);
  return ERRORS.find((Kind) => value instanceof Kind)?.((value as Error).message) ?? {};
}

function copy(value: unknown, copies: Copies): unknown {
  if (typeof value === 'symbol') throw namedError('DataCloneError', 'A Symbol cannot be cloned.');
  if (!value || (typeof value !== 'object' && typeof value !== 'function')) return value;
  if (copies.has(value)) return copies.get(value);
  const shell = shellOf(value, copies);
  copies.set(value, shell);
  if (shell instanceof Map) {
    for (const [key, item] of value as Copies) shell.set(copy(key, copies), copy(item, copies));
  } else if (shell instanceof Set) {
    for (const item of value as Set<unknown>) shell.add(copy(item, copies));
  } else if (Array.isArray(shell) || Object.getPrototypeOf(shell) === Object.prototype) {
    for (const key of Object.keys(value)) {
      const item = copy((value as Record<string, unknown>)[key], copies);
      if (key !== '__proto__') (shell as Record<string, unknown>)[key] = item;
    }
  }
  return shell;
}

export const structuredClone = <Value>(value: Value) => copy(value, new Map()) as Value;
