// The parts of these standards that a widget has, so that an author needs no DOM types.

export type BinaryData = ArrayBuffer | ArrayBufferView;

export interface WidgetSearchParams extends Iterable<[string, string]> {
  readonly size: number;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  sort(): void;
  forEach(visit: (value: string, name: string, all: WidgetSearchParams) => void): void;
  entries(): IterableIterator<[string, string]>;
  keys(): IterableIterator<string>;
  values(): IterableIterator<string>;
  toString(): string;
}

export interface UrlParts {
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  hash: string;
}

export interface WidgetUrl extends UrlParts {
  readonly searchParams: WidgetSearchParams;
  toString(): string;
  toJSON(): string;
}

export interface DecoderOptions {
  fatal?: boolean;
  ignoreBOM?: boolean;
}

/** The globals that only the `web` target has. */
export interface WebGlobals {
  /** Copies plain data, dates, maps, sets, errors and binary data, with their cycles. */
  structuredClone<Value>(value: Value): Value;
  URL: {
    new (url: string | WidgetUrl, base?: string | WidgetUrl): WidgetUrl;
    canParse(url: string | WidgetUrl, base?: string | WidgetUrl): boolean;
    parse(url: string | WidgetUrl, base?: string | WidgetUrl): WidgetUrl | null;
  };
  URLSearchParams: new (
    init?: string | Iterable<unknown[]> | Record<string, unknown>,
  ) => WidgetSearchParams;
  atob(base64: string): string;
  btoa(latin1: string): string;
  TextEncoder: new () => { readonly encoding: string; encode(text?: string): Uint8Array };
  /** Decodes whole texts: it has no `stream` option. */
  TextDecoder: new (
    encoding?: string,
    options?: DecoderOptions,
  ) => { readonly encoding: string; decode(bytes?: BinaryData): string };
  /** In a scenario its values are seeded, as those of `Math.random` are. */
  crypto: {
    randomUUID(): string;
    getRandomValues<List extends ArrayBufferView>(list: List): List;
  };
  queueMicrotask(callback: () => unknown): void;
}
