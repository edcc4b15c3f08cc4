import type { CallContext } from '@fa-widget/runtime';

export interface FakeCall {
  /** The backend's method, such as `create`. */
  method: string;
  /** The checked arguments that the backend got. */
  request: Record<string, unknown>;
  /** Epoch milliseconds on the widget's clock. */
  time: number;
}

/** Which calls `fail` or `delay` applies to. Default: all, until `recover`. */
export interface FakeScope {
  /** Only this method of the backend, such as `create`. */
  method?: string;
  /** Only this many of the next calls. */
  times?: number;
}

export interface FakeControls<State> {
  /** Every call so far, oldest first, including those that failed. */
  readonly calls: FakeCall[];
  /** What the fake holds. Read it to check an effect, or change it to set a scene. */
  readonly state: State;
  /** Says no from now on, as the system, the user or the provider would. */
  refuse(): this;
  /** Makes calls throw. `status` makes it a provider's HTTP error. */
  fail(error?: string | Error, scope?: FakeScope & { status?: number }): this;
  /** Makes calls wait on the widget's clock, which a scenario moves with `wait`. */
  delay(ms: number, scope?: FakeScope): this;
  /** Undoes `refuse`, `fail` and `delay`. The state and the calls stay. */
  recover(): this;
}

/** A backend that a test can look into and steer. */
export type Fake<Backend, State> = Backend & FakeControls<State>;

type Method = (...args: never[]) => unknown;
type Rule<Effect> = FakeScope & { effect: Effect };

/** The effect of the latest rule that covers `method`, which uses up one of its times. */
function take<Effect>(rules: Rule<Effect>[], method: string): Effect | undefined {
  const rule = rules.findLast((rule) => (rule.method ?? method) === method && rule.times !== 0);
  if (rule?.times) rule.times--;
  return rule?.effect;
}

/** Callbacks and signals are left out, so that a recorded request compares with a plain object. */
function dataOf(request: object = {}): Record<string, unknown> {
  const fields = Object.entries(request).filter(
    ([, value]) => typeof value !== 'function' && !(value instanceof AbortSignal),
  );
  return structuredClone(Object.fromEntries(fields));
}

/** Adds recording and the controls to a backend. `build` is told whether it should be refusing. */
export function fake<Backend extends object, State>(
  name: string,
  state: State,
  build: (refusing: () => boolean) => Backend,
): Fake<Backend, State> {
  const calls: FakeCall[] = [];
  let refusing = false;
  let failures: Rule<Error>[] = [];
  let delays: Rule<number>[] = [];

  const steered =
    (method: string, answer: Method) =>
    async (...args: never[]) => {
      const context = args.at(-1) as unknown as CallContext;
      calls.push({ method, request: dataOf(args.at(-2)), time: context.now() });
      const failure = take(failures, method);
      await context.delay(take(delays, method) ?? 0);
      if (failure) throw failure;
      return answer(...args);
    };

  const plain = build(() => refusing);
  const members = Object.entries(plain).map(([key, member]: [string, unknown]) => [
    key,
    // The system's consent comes before every call, and is not one itself.
    typeof member === 'function' && key !== 'requestAccess'
      ? steered(key, member as Method)
      : member,
  ]);
  const methods =
    typeof plain === 'function'
      ? [name]
      : Object.keys(plain).filter((key) => key !== 'requestAccess');
  const backend = (
    typeof plain === 'function' ? steered(name, plain) : Object.fromEntries(members)
  ) as Backend;

  function checked({ method, times }: FakeScope): FakeScope {
    if (method === undefined || methods.includes(method)) return { method, times };
    throw new RangeError(
      `The ${name} backend has no method "${method}". Use one of: ${methods.join(', ')}.`,
    );
  }

  const controls: FakeControls<State> = {
    calls,
    state,
    refuse() {
      refusing = true;
      return this;
    },
    fail(error = `the ${name} backend is out of order`, { status, ...scope } = {}) {
      const effect = typeof error === 'string' ? new Error(error) : error;
      failures.push({ ...checked(scope), effect: Object.assign(effect, status && { status }) });
      return this;
    },
    delay(ms, scope = {}) {
      delays.push({ ...checked(scope), effect: ms });
      return this;
    },
    recover() {
      refusing = false;
      failures = [];
      delays = [];
      return this;
    },
  };
  return Object.assign(backend, controls);
}

/** The item with this id. Otherwise throws as a real backend would. */
export function byId<Item extends { id: string }>(items: Item[], id: string, kind: string): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new Error(`no ${kind} with id "${id}"`);
  return item;
}

/** Gives ids such as `e6` that no item has, and none twice. */
export function idMaker(prefix: string, items: () => { id: string }[]): () => string {
  let count = 0;
  return () => {
    count = Math.max(count, items().length) + 1;
    while (items().some(({ id }) => id === prefix + count)) count++;
    return prefix + count;
  };
}
