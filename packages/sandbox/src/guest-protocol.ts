import type { Target } from '@fa-widget/core/target';
import type { DecoderOptions, UrlParts } from './api/web-globals.ts';
import type { SandboxDiagnosticName } from './diagnostics.ts';
import type { ConsoleLine, KeyEvent, Viewport } from './types.ts';
import type { JsonText } from './worker-protocol.ts';

export interface GuestStart {
  instanceId: string;
  theme: object;
  locale: string;
  seed: number;
  target: Target;
  plainBack: boolean;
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
  storageOpened(): void;
  /** These take a value of the guest's own, which comes beside the message. */
  loading(script?: unknown): void;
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

/** The classes of `Intl` that a widget has, with their methods besides `resolvedOptions`. */
export const INTL_METHODS = {
  Collator: [],
  DateTimeFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  DisplayNames: ['of'],
  ListFormat: ['format', 'formatToParts'],
  NumberFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  PluralRules: ['select', 'selectRange'],
  RelativeTimeFormat: ['format', 'formatToParts'],
  Segmenter: ['segment'],
} as const;

export type IntlKind = keyof typeof INTL_METHODS;
export type DateStyle = 'date' | 'time' | 'dateTime';

/** A `key` is the JSON of `[locales, options]`. */
export interface IntlBuiltIns {
  /** With no method, it only checks the locales and options. */
  intl(kind: IntlKind, key: string, method: string | null, operands: unknown[]): unknown;
  formatDate(style: DateStyle, key: string, time: number): string;
  changeCase(
    method: 'toLocaleUpperCase' | 'toLocaleLowerCase',
    text: string,
    locales: unknown,
  ): string;
  /** Chooses the collator of `compare` and `rank`. */
  useCollator(key: string): void;
  compare(text: string, other: string): number;
  /** Each text's place in the sorted list. Texts that compare as equal share one. */
  rank(texts: string[]): number[];
  supportedLocales(kind: IntlKind, locales: unknown): string[];
  canonicalLocales(locales: unknown): string[];
  supportedValues(key: string): string[];
}

// prettier-ignore
export const URL_PARTS: (keyof UrlParts)[] = [
  'href', 'origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash',
];

/** Bytes are a Latin-1 text. */
export interface WebBuiltIns {
  parseUrl(url: string, base: string | null): UrlParts;
  changeUrl(href: string, part: keyof UrlParts, value: string): UrlParts;
  parseQuery(query: string): [string, string][];
  writeQuery(pairs: [string, string][]): string;
  atob(base64: string): string;
  btoa(bytes: string): string;
  encode(text: string): string;
  encodingOf(label: string): string;
  decode(bytes: string, encoding: string, options: DecoderOptions): string;
}

/** What QuickJS lacks and the worker's own JavaScript has. */
export interface BuiltIns extends IntlBuiltIns, WebBuiltIns {}

/** What the guest can ask of the worker, synchronously, with at most three primitive arguments. */
export interface WorkerServices {
  render(tree: JsonText): void;
  treeTooDeep(): void;
  /** How many trees have been rendered. */
  treeNumber(): number;
  watchTurns(): void;
  /** All that was stored when the widget started. */
  stored(): Record<string, unknown>;
  /** Asks the host for all that is stored. After `storageOpened`, `read` gives any of it. */
  openStorage(): void;
  read(key: string): unknown;
  hasReadClock(): boolean;
  log(level: ConsoleLine['level'], text: string, values: JsonText | null): void;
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
  /** Random bytes, or none on the virtual clock. */
  entropy(count: number): number[] | undefined;
  builtIn(
    name: keyof BuiltIns,
    args: JsonText,
  ): { value?: unknown; error?: { name: string; message: string } };
  /** `BuiltIns.compare`, which a sort calls so often that it has a shorter way, without JSON. */
  compare(text: string, other: string): number;
}

/** The name under which the guest hands over a tree as it is, not as JSON. */
export const OFFER_TREE = 'offerTree';

/** The service whose two texts cross as they are, as a widget may call it thousands of times. */
export const BUILT_IN = 'builtIn';
