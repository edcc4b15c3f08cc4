import type { Unchecked } from './unchecked.ts';

export type Bytes = ArrayBufferView | ArrayBuffer | number[];

/** JSON values that outlive the running widget. The tool's `initialState` is its first content. */
export interface JsrStorage {
  /** The stored value, or `null`. Cached after the first read or write. */
  get<Value = Unchecked>(key: string): Promise<Value>;
  /** Resolves at once. There is no `delete`: store `null`. */
  set(key: string, value: unknown): Promise<void>;
}

/** The widget's own secret values. For the user's API keys, see `jsr.fa.keys`. */
export interface JsrSecrets {
  get(key: string): Promise<string | null>;
  /** Resolves whether the value was stored. */
  set(key: string, value: string | null): Promise<boolean>;
  delete(key: string): Promise<boolean>;
}

export interface JsrServices {
  readonly storage: JsrStorage;
  readonly secrets: JsrSecrets;
  /**
   * Resolves the parsed body, whatever the HTTP status, and rejects if it is not JSON. No request
   * body can be sent. Needs the `network` permission.
   */
  fetchJson<Body = Unchecked>(
    url: string,
    options?: { method?: string; headers?: Record<string, string> },
  ): Promise<Body>;
  /** The text of a file in the widget's folder. A failure resolves; it does not reject. */
  loadAsset(path: string): Promise<string | null | { __error: string }>;
  /** Runs a command whose first word is in the manifest's `allowedCommands`, if the host can. */
  exec(command: string): Promise<{ stdout: string; stderr: string; exitCode: number }>;
  /** Opens an `http(s)`, `mailto` or `tel` URL, after a user's gesture. */
  openUrl(url: string): Promise<true>;
  /** Calls something that this particular host offers. */
  hostCall<Result = Unchecked>(name: string, args?: object): Promise<Result>;
  /** Sends the host bytes, or a base64 string. There is no answer. */
  hostCallBinary(name: string, data: Bytes | string): void;
  /** Asks the host for a screenshot of the widget. */
  capture(options?: { name?: string }): Promise<{ path: string; width: number; height: number }>;
  /** Padded base64. */
  b64encode(data: Bytes): string;
}
