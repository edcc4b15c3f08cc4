import type { SandboxDiagnosticName } from './diagnostics.ts';
import type { ConsoleLine, KeyEvent, Viewport } from './types.ts';
import type { JsonText } from './worker-protocol.ts';

export interface GuestStart {
  instanceId: string;
  theme: object;
  locale: string;
  seed: number;
}

/** What the guest can be told. A message crosses as the JSON of `[name, ...arguments]`. */
export interface GuestInbox {
  start(start: GuestStart): void;
  /** `seen` is the `treeNumber` of the tree that the user acted on. */
  event(actionId: string, payload: unknown, seen?: number): void;
  back(): void;
  key(event: KeyEvent): void;
  sceneTap(sceneId: string, hit: unknown): void;
  theme(theme: object): void;
  viewport(viewport: Viewport): void;
  timer(timerId: number, last: boolean, elapsed: number): void;
  resolve(callId: number, value: unknown): void;
  reject(callId: number, message: string): void;
  progress(callId: number, text: string): void;
  /** Comes after each turn's promise callbacks, once the guest has asked with `watchTurns`. */
  turnEnded(): void;
  /** These two take a thrown value, which comes beside the message. */
  loadFailed(thrown?: unknown): void;
  unhandledRejection(thrown?: unknown): void;
}

export function guestMessage<Name extends keyof GuestInbox>(
  ...message: [Name, ...Parameters<GuestInbox[Name]>]
): JsonText {
  return JSON.stringify(message);
}

export type GuestErrorCode =
  'boot-throws' | 'handler-throws' | 'callback-throws' | 'unhandled-rejection' | 'show-error';

export type TimerKind = 'timeout' | 'interval' | 'frame';

export type LocaleMethod =
  'number' | 'bigint' | 'dateTime' | 'date' | 'time' | 'compare' | 'upper' | 'lower';

export type LocaleResult = { value: string | number } | { error: string; isRange: boolean };

/** What the guest can ask of the worker, synchronously, with at most three primitive arguments. */
export interface WorkerServices {
  render(tree: JsonText): void;
  treeTooDeep(): void;
  /** How many trees have been rendered. */
  treeNumber(): number;
  watchTurns(): void;
  /** All that was stored when the widget started. */
  stored(): Record<string, unknown>;
  hasReadClock(): boolean;
  log(level: ConsoleLine['level'], text: string): void;
  error(code: GuestErrorCode, message: string, stack: string): void;
  diagnostic(code: SandboxDiagnosticName): void;
  title(title: string): void;
  state(state: JsonText): void;
  store(key: string, value: JsonText): void;
  /** `call` holds the `command` and its `args`. */
  nodeCommand(node: string, nodeId: string, call: JsonText): void;
  call(callId: number, method: string, args: JsonText): void;
  setTimer(timerId: number, kind: TimerKind, ms: number): void;
  clearTimer(timerId: number): void;
  /** While on, the engine's questions about the time zone are about local, not UTC, times. */
  wallTime(on: boolean): void;
  /** `localeCompare` with no further arguments, which a sort calls many thousands of times. */
  compare(text: string, other: string): number;
  /** `operands` holds `[subject, other, locales, options]`. */
  locale(method: LocaleMethod, operands: JsonText): LocaleResult;
}

/** The name under which the guest hands over a tree as it is, not as JSON. */
export const OFFER_TREE = 'offerTree';
