import { OwnError, text } from './worker.ts';

const DEEPEST = 12;
/** Of all lists and objects in one line together. */
const MOST_ENTRIES = 1000;

/**
 * Logged values as JSON, with a short text for what JSON cannot hold. No getter is run, and no text
 * is cut: a cut could leave half a secret, which masking would not know.
 */
export function loggedValues(values: unknown[]): unknown[] {
  const holders: object[] = [];
  let room = MOST_ENTRIES;

  function listOf(items: Iterable<unknown>, count: number): unknown[] {
    const list = [];
    for (const item of items) {
      if (room-- <= 0) return [...list, `[${count - list.length} more]`];
      list.push(copy(item));
    }
    return list;
  }

  function entriesOf(value: object): unknown {
    if (Array.isArray(value)) return listOf(value, value.length);
    if (value instanceof Map) return { '[Map]': listOf(value, value.size) };
    if (value instanceof Set) return { '[Set]': listOf(value, value.size) };
    if (ArrayBuffer.isView(value) && 'length' in value) {
      return listOf(value as Uint8Array, value.length as number);
    }
    const entries = Object.create(null) as Record<string, unknown>;
    const keys = Object.keys(value);
    for (const [index, key] of keys.entries()) {
      if (room-- <= 0) return { ...entries, '…': `[${keys.length - index} more]` };
      const property = Object.getOwnPropertyDescriptor(value, key)!;
      entries[key] = 'value' in property ? copy(property.value) : '[Getter]';
    }
    return entries;
  }

  function copy(value: unknown): unknown {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'number' && Number.isFinite(value)) return value;
    if (typeof value === 'function') return `[Function ${text(value.name) || 'anonymous'}]`;
    if (typeof value !== 'object') return `[${text(value)}${typeof value === 'bigint' ? 'n' : ''}]`;
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (value instanceof OwnError || value instanceof RegExp) return text(value);
    if (value instanceof Promise) return '[Promise]';
    if (holders.includes(value)) return '[Circular]';
    if (holders.length >= DEEPEST) return '[Too deep]';
    holders.push(value);
    const entries = entriesOf(value);
    holders.pop();
    return entries;
  }

  return values.map(copy);
}
