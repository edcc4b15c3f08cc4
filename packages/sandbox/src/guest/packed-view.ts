// `jsr.view` for a host that has none. `fa-widget pack` puts this in front of a widget's source,
// and it uses nothing but Fa's own `jsr` and timers.
import type { WidgetGlobals } from '../api/globals.ts';
import { FIRST_SIZE } from './view/first-size.ts';
import { isPlainObject, type Entries } from './view/values.ts';
import { besideView, View, type ViewHost } from './view/view.ts';

type Globals = Pick<WidgetGlobals, 'jsr' | 'setTimeout' | 'setInterval' | 'requestAnimationFrame'>;
type Callable = (...args: unknown[]) => unknown;

/** Fa cannot list a storage, so the keys that the source does not name are listed under this one. */
const KEYS = '__keys';
/** Members that only hold data or compute. */
const PLAIN = ['theme', 'ease', 'motion'];
/** No hook tells when the promise callbacks of a turn have all run, so this many are waited for. */
const PROMISE_STEPS = 32;

/**
 * Reads the storage, and then runs `source` with globals that have `jsr.view`.
 *
 * @param namedKeys The keys of the defaults, as far as the source spells them out.
 */
export function start(
  real: Globals,
  namedKeys: string[],
  source: (globals: Globals) => void,
): void {
  const { jsr } = real;
  const stored: Entries = {};
  const known = new Set(namedKeys);
  const listed = new Set<string>();
  let view: View | undefined;
  let reading: Promise<unknown> | undefined;
  let trees = 0;
  let begun = 0;
  let stepsLeft = 0;
  let isFinishing = false;
  let lastSweep: string | undefined;

  const read = (keys: string[], take: (key: string, value: unknown) => void) =>
    Promise.all(
      keys.map(async (key) => {
        const value: unknown = await jsr.storage.get(key);
        if (value !== null && value !== undefined) take(key, value);
      }),
    );

  function list(keys: unknown): void {
    for (const key of Array.isArray(keys) ? keys.map(String) : []) {
      listed.add(key);
      known.add(key);
    }
  }

  function fail(isFatal: boolean, thrown: unknown): void {
    const message = String(thrown instanceof Error ? thrown.message : thrown);
    if (isFatal) {
      view?.cover();
      jsr.showError(`Widget error: ${message}`);
    } else {
      // Thrown from a timer, it is reported as any callback's error is.
      real.setTimeout(() => {
        throw thrown;
      });
    }
  }

  function finish(isIdle: boolean): void {
    if (reading) return;
    isFinishing = true;
    try {
      view?.finishTurn(isIdle);
    } finally {
      isFinishing = false;
    }
  }

  /** Saves and draws once the widget's code has run. A timer sweeps up after a longer chain. */
  function endTurn(): void {
    if (isFinishing) return;
    const step = () => (--stepsLeft > 0 ? void Promise.resolve().then(step) : finish(false));
    const isStepping = stepsLeft > 0;
    stepsLeft = PROMISE_STEPS;
    if (!isStepping) step();
    lastSweep ??= real.setTimeout(() => ((lastSweep = undefined), finish(true)));
  }

  const followed = (value: unknown) =>
    typeof value === 'function'
      ? (...args: unknown[]) => (endTurn(), (value as Callable)(...args))
      : value;

  /** A function of the host's, after whose callbacks and answer a turn ends. */
  const watched =
    <Call>(call: Call, holder?: object, isTimer = false) =>
    (...args: unknown[]) => {
      const result = (call as Callable).apply(holder, args.map(followed));
      const isCall = typeof (result as Partial<Promise<unknown>> | undefined)?.then === 'function';
      if (isCall || isTimer) begun++;
      // A new promise, so that a rejection which the widget ignores is still unhandled.
      return isCall ? Promise.resolve(result).finally(endTurn) : result;
    };

  const watchedMembers = (holder: object, own: Entries = {}): object =>
    new Proxy(holder as Entries, {
      get(target, key: string) {
        if (Object.keys(own).includes(key)) return own[key];
        const value = target[key];
        // A service such as `jsr.fa.calendar` is a function that has methods too.
        if (typeof value === 'function')
          return watchedMembers(Object.assign(watched(value, target), value));
        return isPlainObject(value) && !PLAIN.includes(key) ? watchedMembers(value) : value;
      },
      set: (target, key, value) => Reflect.set(target, key, followed(value)),
    });

  const host: ViewHost = {
    stored(keys) {
      const unread = keys.filter((key) => !known.has(key));
      if (unread.length > 0) {
        reading = read(unread, (key, value) => view?.adopt(key, value)).finally(() => {
          reading = undefined;
          endTurn();
        });
      }
      return stored;
    },
    restoresChoices: () => false,
    usedChance: () => true,
    store(key, value) {
      void jsr.storage.set(key, value);
      if (known.has(key)) return;
      list([key]);
      void jsr.storage.set(KEYS, [...listed]);
    },
    render: (tree) => (jsr.render(tree), ++trees),
    exportState: (state) => jsr.exportState?.(state),
    begun: () => begun,
    fail: (place, thrown) => fail(place === 'first draw', thrown),
    noHandler() {},
  };

  const listeners: Record<string, unknown> = {};
  const redrawing = (name: string) => (news: unknown) => {
    view?.redraw();
    endTurn();
    (listeners[name] as Callable | undefined)?.(news);
  };
  const unlessView = (member: 'onEvent' | 'render') => (given: never) => {
    if (view) throw besideView(member);
    jsr[member](given);
  };

  const own = {
    view(defaults: unknown, draw: unknown) {
      if (view) throw new TypeError('jsr.view was called twice.');
      const made = (view = new View(host, defaults, draw));
      jsr.onEvent((actionId, payload) => {
        const change = actionId === 'state.sync' ? (payload as Entries) : {};
        if (change.key === KEYS) return list(change.value);
        endTurn();
        made.handle(actionId, payload ?? {});
      });
      endTurn();
      return made.state;
    },
    render: unlessView('render'),
    onEvent: unlessView('onEvent'),
    onThemeChange: (listener: unknown) => void (listeners.theme = listener),
    viewport: () => jsr.viewport?.() ?? (view ? { ...FIRST_SIZE } : null),
    onViewport(listener: unknown) {
      listeners.viewport = listener;
      // The first size came while the storage was being read.
      const size = jsr.viewport?.();
      if (size) void Promise.resolve(size).then(redrawing('viewport'));
    },
    showError(message: string) {
      view?.cover();
      jsr.showError(message);
    },
  };

  async function load(): Promise<void> {
    list(await jsr.storage.get(KEYS));
    await read([...known], (key, value) => (stored[key] = value));
    jsr.onThemeChange(redrawing('theme'));
    jsr.onViewport?.(redrawing('viewport'));
    source({
      jsr: watchedMembers(jsr, own),
      setTimeout: watched(real.setTimeout, undefined, true),
      setInterval: watched(real.setInterval, undefined, true),
      requestAnimationFrame: watched(real.requestAnimationFrame, undefined, true),
    } as Globals);
  }

  load().catch((thrown: unknown) => fail(true, thrown));
}
