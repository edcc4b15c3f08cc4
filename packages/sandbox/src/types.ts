import type { NodeCommand } from '@fa-widget/core';
import type { Target } from '@fa-widget/core/target';
import type { SandboxDiagnostic } from './diagnostics.ts';
import type { SandboxError } from './errors.ts';
import type { SandboxLimits } from './limits.ts';

/** A clock that moves only by `Sandbox.advance`, so that a run repeats exactly. */
export interface VirtualClockOptions {
  /** Epoch milliseconds. Default: 2025-01-15T12:00:00Z. */
  startTime?: number;
  /** The IANA zone that `Date` and `toLocale*` follow. Default: `UTC`. */
  timeZone?: string;
  /** Seeds `Math.random`. Default: 1. */
  seed?: number;
}

export interface SandboxOptions {
  /** The widget's script, with its imports already inlined. */
  source: string;
  /** `jsr.instanceId`. Default: `i0`, `i1`… */
  instanceId?: string;
  /** Merged over the defaults of `jsr.theme`. */
  theme?: object;
  /** `jsr.locale`, and the default locale of `toLocale*`. Default: `en`. */
  locale?: string;
  /** Default: `fa`. */
  target?: Target;
  /** `back` is an action id like any other. Default: as in Fa, it is the back action. */
  plainBack?: boolean;
  limits?: Partial<SandboxLimits>;
  /** Without it, the widget runs in real time, in the host's zone. */
  clock?: VirtualClockOptions;
  /** For a trial boot: no timer fires, and every call stays pending unseen. */
  inert?: boolean;
}

/**
 * A request from the widget. `args` is untrusted JSON: always an object, of any content.
 *
 * | `method` | `args` |
 * |---|---|
 * | `fa.<method>` | as given to `jsr.fa.call`; positional arguments go by name: `fa.emit` `{event, payload}`, `fa.llm` `{prompt}`, `fa.llm.chat` and `fa.llm.stream` `{messages}`, `fa.keys.get` `{name}`, `fa.keys.request` `{name, reason}`, `fa.theme.apply` `{id}`, `fa.back.handler` `{registered}`, `fa.back.close` |
 * | `secrets.get` | `{key}` |
 * | `secrets.set` | `{key, value}`; `null` deletes |
 * | `fetchJson` | `{url, method, headers}` |
 * | `exec` | `{cmd}` |
 * | `loadAsset` | `{path}` |
 * | `openUrl` | `{url}` |
 * | `hostCall` | `{name, args}` |
 * | `hostCallBinary` | `{name, data}`, in base64; the widget ignores the answer |
 * | `capture` | `{name}` |
 */
export interface HostCall {
  method: string;
  args: Record<string, unknown>;
  /** Aborts if the widget stops before the call is answered. */
  signal: AbortSignal;
  /** Gives the `onDelta` of `jsr.fa.llm.stream` all the text so far. */
  progress(text: string): void;
  /** Wraps a wait for the user or the clock: while it lasts, this call does not hold up `settled()`. */
  waitFor<T>(outside: Promise<T>): Promise<T>;
}

export interface ConsoleLine {
  level: 'log' | 'warn' | 'error';
  /** Without Fa's `[W] ` and `[E] ` prefixes. */
  text: string;
  /** What was logged, as JSON, if an object or a list was among it. */
  values?: unknown[];
  /** Epoch milliseconds on the widget's clock. */
  time: number;
}

/**
 * What the sandbox tells its owner, never before `startSandbox` returns and never after `dispose`.
 * Values are freshly parsed JSON without `__proto__` keys.
 */
export interface SandboxHost {
  /** Answers with JSON. A throw rejects the widget's promise with an `Error` of the same message. */
  call(call: HostCall): unknown;
  /** Everything in storage. It is asked for at the first read, and by `jsr.view` at the start. */
  stored(): Record<string, unknown>;
  /** `jsr.storage.set`. Always comes before a tree that was rendered after it. */
  store(key: string, value: unknown): void;
  /**
   * The latest tree, within the limits. Trees that the page was too slow for are skipped. Do not
   * change it: the next one shares its parts.
   */
  render(tree: unknown): void;
  error(error: SandboxError): void;
  /**
   * The worker is gone, and not through this widget's fault. This sandbox is dead: start a new one,
   * and give it the user's acts that this one had not handled.
   */
  restart(unhandled: Input[]): void;
  /** The source has run, to its end or to a `boot-throws`. */
  loaded?(): void;
  /** Of a flood, only the last 200 lines come, and fewer if they are long. */
  log?(line: ConsoleLine): void;
  /** Each comes once. */
  diagnostic?(diagnostic: SandboxDiagnostic): void;
  title?(title: string): void;
  exportState?(state: unknown): void;
  nodeCommand?(command: NodeCommand): void;
}

export interface KeyEvent {
  /** `arrowLeft`, `space`, `enter`, `escape`…, or one character in lower case. */
  key: string;
  /** The physical key, such as `KeyA`. */
  code: string;
  /** False on release. */
  down: boolean;
  repeat: boolean;
}

export interface Viewport {
  width: number;
  height: number;
}

/** An act of the user's, such as a tap. */
export type Input = (sandbox: Sandbox) => void;

/** One running widget. Usable at once: what is sent while the engine loads waits, in order. */
export interface Sandbox {
  /** False after `dispose`, a fatal error or `restart`; every method is then harmless. */
  readonly alive: boolean;
  /** Calls the widget's handler. `seen` is the tree that the user acted on: by default, the latest. */
  dispatch(actionId: string, payload?: unknown, seen?: unknown): void;
  /** Offers a back action to `jsr.onBack`. Unless that consumes it, `fa.back.close` is called. */
  back(): void;
  key(event: KeyEvent): void;
  sceneTap(sceneId: string, hit: unknown): void;
  setTheme(theme: object): void;
  /** An unchanged size is not reported to the widget. */
  setViewport(viewport: Viewport): void;
  /**
   * Out of view, a widget on the real clock gets no animation frames. Its timers keep time, and
   * what they render reaches the host once a second.
   */
  setVisible(visible: boolean): void;
  /** Epoch milliseconds on the widget's clock. */
  now(): number;
  /** Resolves after `ms` on the widget's clock. Never resolves once the widget has stopped. */
  delay(ms: number): Promise<void>;
  /** Moves the virtual clock, firing timers and frames in order and settling after each. */
  advance(ms: number): Promise<void>;
  /** Resolves once the widget has handled all that was sent, and the host has heard the outcome. */
  flushed(): Promise<void>;
  /** As `flushed`, and every call is answered or inside `waitFor`. Also resolves if the widget stops. */
  settled(): Promise<void>;
  dispose(): void;
}
