import type { DeclaredServices } from './generated/services.ts';
import type { Bytes } from './service-data.ts';
import type { Unchecked } from './unchecked.ts';

/** JSON values that outlive the running widget. The tool's `initialState` is its first content. */
export interface JsrStorage {
  /** The stored value, or `null`. Cached after the first read or write. */
  get<Value = Unchecked>(key: string): Promise<Value>;
  /** Resolves at once. There is no `delete`: store `null`. */
  set(key: string, value: unknown): Promise<void>;
}

export interface JsrServices extends DeclaredServices {
  /**
   * The agent, the model and the device. Every member is there whatever the permissions, and every
   * failure rejects with an `Error`. When a permission is off, its message holds the word
   * `permission`.
   */
  readonly fa: DeclaredServices['fa'] & {
    /** Calls any method by its dotted name, such as `calendar.events`. */
    call<Result = Unchecked>(method: string, args?: object): Promise<Result>;
  };
  readonly storage: JsrStorage;
  /** Padded base64. */
  b64encode(data: Bytes): string;
}
