import { isPlainObject, kindOf, type Entries } from './values.ts';

const { parse, stringify } = JSON;
/** Where a search for what JSON cannot hold gives up. `stringify` then says what is wrong. */
const DEEPEST = 100;

/** The first part of a value that would not come back from storage as it is. */
function findUnsaveable(value: unknown, holders: unknown[]): string | undefined {
  const type = typeof value;
  if (type === 'function' || type === 'bigint' || type === 'symbol') return ` is ${kindOf(value)}`;
  if (type !== 'object' || value === null || holders.length > DEEPEST) return undefined;
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return ` is ${kindOf(value)}`;
  if (holders.includes(value)) return ' contains itself';
  holders.push(value);
  for (const key in value as Entries) {
    const fault = findUnsaveable((value as Entries)[key], holders);
    if (fault) return (isList ? `[${key}]` : `.${key}`) + fault;
  }
  holders.pop();
  return undefined;
}

function checkSaveable(key: string, value: unknown): void {
  const fault = findUnsaveable(value, []);
  if (!fault) return;
  throw new TypeError(
    `state.${key}${fault}, so it cannot be saved. Keep only JSON in the state: texts, numbers, booleans, null, lists and plain objects. Store a date as date.getTime(), and keep anything else in a variable.`,
  );
}

function jsonOf(key: string, value: unknown): string {
  try {
    const json = stringify(value) as string | undefined;
    if (json !== undefined) return json;
  } catch (thrown) {
    checkSaveable(key, value);
    throw thrown;
  }
  checkSaveable(key, value);
  return 'null';
}

/** The object that a view draws from, and what is known to be stored of it. */
export class ViewState {
  readonly values: Entries = {};
  /** Each key's JSON when it was last read or saved. */
  readonly #saved = new Map<string, string>();
  readonly #defaults: Entries;
  /** As they were given, to notice a widget that takes the defaults for the state. */
  readonly #given: Entries;

  /** @param keepDefaults Whether the defaults count as changes, and so are saved. */
  constructor(defaults: Entries, stored: Entries, keepDefaults: boolean) {
    this.#defaults = defaults;
    this.#given = { ...defaults };
    for (const [key, value] of Object.entries(defaults)) {
      checkSaveable(key, value);
      this.adopt(key, typeof value === 'object' ? parse(stringify(value)) : value);
      if (keepDefaults) this.#saved.delete(key);
    }
    for (const [key, value] of Object.entries(stored)) this.adopt(key, value);
  }

  /** Takes in a value that is stored already. Storage has no delete, so `null` stands for one. */
  adopt(key: string, value: unknown): void {
    if (key === '__proto__') return;
    this.#saved.set(key, jsonOf(key, value));
    if (value === null && !(key in this.#given)) delete this.values[key];
    else this.values[key] = value;
  }

  /**
   * Merges what a handler returned, if that reads as new state: `{...state, done: true}`, or some
   * of the state's keys. An arrow function also returns things by chance, as `state.user = {…}` does.
   */
  merge(returned: unknown): void {
    const { values } = this;
    if (!isPlainObject(returned) || Object.values(values).includes(returned)) return;
    const within = (some: Entries, all: Entries) => Object.keys(some).every((key) => key in all);
    const isWhole = Object.keys(values).length > 0 && within(values, returned);
    if (isWhole || within(returned, values)) Object.assign(values, returned);
  }

  /** The JSON of each key that differs from what is stored. A key that is not JSON goes to `refuse`. */
  changes(refuse: (thrown: unknown) => void): Map<string, string> {
    const changes = new Map<string, string>();
    for (const key of new Set([...this.#saved.keys(), ...Object.keys(this.values)])) {
      try {
        changes.set(key, jsonOf(key, this.values[key]));
        if (changes.get(key) === this.#saved.get(key)) changes.delete(key);
        else checkSaveable(key, this.values[key]);
      } catch (thrown) {
        changes.delete(key);
        refuse(thrown);
      }
    }
    return changes;
  }

  markSaved(key: string, json: string): void {
    this.#saved.set(key, json);
    // After `Object.assign(state, DEFAULTS)`, later changes must not reach into the defaults.
    const value = this.values[key];
    if (typeof value === 'object' && value === this.#given[key]) this.values[key] = parse(json);
  }

  /** @throws TypeError if the widget has assigned to the defaults, which nothing saves or draws. */
  checkDefaults(): void {
    const key = Object.keys(this.#defaults).find(
      (name) => !Object.is(this.#defaults[name], this.#given[name]),
    );
    if (key === undefined) return;
    throw new TypeError(
      `"${key}" was changed on the object given to jsr.view, which holds only the defaults. Change the state itself: const state = jsr.view({ … }, (state) => …).`,
    );
  }
}
