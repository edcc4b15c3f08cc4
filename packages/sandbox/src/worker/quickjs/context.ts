import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi';
import type { Glue } from './instantiate.ts';

// The binding's pointer types, by way of its functions.
export type RuntimePointer = ReturnType<QuickJSFFI['QTS_NewRuntime']>;
export type ContextPointer = ReturnType<QuickJSFFI['QTS_NewContext']>;
export type Value = ReturnType<QuickJSFFI['QTS_NewObject']>;
export type BorrowedValue = Parameters<QuickJSFFI['QTS_GetString']>[1];

/** What a piece of code returned, or threw. */
export interface Outcome {
  value: Value;
  threw: boolean;
}

const POINTER_BYTES = 4;
/** Up to this length, a text is copied quicker by a loop than by `TextDecoder`. */
const SHORT_TEXT = 24;
const JS_EVAL_FLAG_ASYNC = 1 << 7;

const utf8 = new TextEncoder();

/**
 * A QuickJS context, through the binding's C interface. The binding's object layer keeps state in
 * JavaScript, which a copy of the memory would not carry.
 */
export class Context {
  readonly ffi: QuickJSFFI;
  readonly runtime: RuntimePointer;
  readonly pointer: ContextPointer;
  readonly #glue: Glue;

  /** Creates a context, or takes up the one that is in the memory already. */
  constructor(glue: Glue, existing?: { runtime: RuntimePointer; pointer: ContextPointer }) {
    this.#glue = glue;
    this.ffi = new QuickJSFFI(glue);
    this.runtime = existing?.runtime ?? this.ffi.QTS_NewRuntime();
    this.pointer = existing?.pointer ?? this.ffi.QTS_NewContext(this.runtime, 0 as never);
  }

  newString(text: string): Value {
    return this.#withUtf8(text, (chars) => this.ffi.QTS_NewString(this.pointer, chars));
  }

  readString(value: BorrowedValue): string {
    const chars = this.ffi.QTS_GetString(this.pointer, value);
    const text = this.#readShortAscii(chars) ?? this.#glue.UTF8ToString(chars);
    this.ffi.QTS_FreeCString(this.pointer, chars);
    return text;
  }

  /** Gives `read` the value in QuickJS's binary form, unless it has none. */
  readBinary<T>(value: BorrowedValue, read: (bytes: Uint8Array) => T): T | undefined {
    const encoded = this.#outcome(this.ffi.QTS_bjson_encode(this.pointer, value));
    if (encoded.threw) return void this.free(encoded.value);
    const length = this.ffi.QTS_GetArrayBufferLength(this.pointer, encoded.value);
    const copy = this.ffi.QTS_GetArrayBuffer(this.pointer, encoded.value);
    this.free(encoded.value);
    const result = read(this.#glue.HEAPU8.subarray(copy, copy + length));
    this.#glue._free(copy);
    return result;
  }

  /** Runs a classic script. One that may `await` gives a promise. */
  evaluate(source: string, fileName: string, mayAwait = false): Outcome {
    const flags = mayAwait ? JS_EVAL_FLAG_ASYNC : 0;
    return this.#withUtf8(source, (chars, length) =>
      this.#outcome(
        this.ffi.QTS_Eval(this.pointer, chars, length, fileName, 0 as never, flags as never),
      ),
    );
  }

  call(callee: BorrowedValue, ...args: BorrowedValue[]): Outcome {
    const { ffi } = this;
    const list = this.#glue._malloc(args.length * POINTER_BYTES);
    new Uint32Array(this.#glue.HEAPU8.buffer, list, args.length).set(args);
    const result = ffi.QTS_Call(
      this.pointer,
      callee,
      ffi.QTS_GetUndefined(),
      args.length,
      list as never,
    );
    this.#glue._free(list);
    return this.#outcome(result);
  }

  /** Runs promise callbacks, a few at a time. Returns whether any were waiting. */
  runJobs(): boolean {
    if (!this.ffi.QTS_IsJobPending(this.runtime)) return false;
    const lastContext = this.#glue._malloc(POINTER_BYTES);
    this.free(this.ffi.QTS_ExecutePendingJob(this.runtime, 100, lastContext as never));
    this.#glue._free(lastContext);
    return true;
  }

  /** Takes a reference to a value that C passed as a number. */
  keep(bits: bigint): Value {
    const slot = this.#glue._malloc(BigInt64Array.BYTES_PER_ELEMENT);
    new DataView(this.#glue.HEAPU8.buffer).setBigInt64(slot, bits, true);
    const value = this.ffi.QTS_DupValuePointer(this.pointer, slot as Value);
    this.#glue._free(slot);
    return value;
  }

  free(value: Value): void {
    this.ffi.QTS_FreeValuePointer(this.pointer, value);
  }

  #readShortAscii(chars: number): string | undefined {
    const bytes = this.#glue.HEAPU8;
    let text = '';
    for (let at = chars; bytes[at]; at++) {
      if (bytes[at]! > 0x7f || at - chars > SHORT_TEXT) return undefined;
      text += String.fromCharCode(bytes[at]!);
    }
    return text;
  }

  #outcome(value: Value): Outcome {
    const thrown = this.ffi.QTS_ResolveException(this.pointer, value);
    if (!thrown) return { value, threw: false };
    this.free(value);
    return { value: thrown, threw: true };
  }

  #withUtf8<T>(text: string, use: (chars: never, length: number) => T): T {
    const bytes = utf8.encode(text);
    const chars = this.#glue._malloc(bytes.length + 1);
    this.#glue.HEAPU8.set(bytes, chars);
    this.#glue.HEAPU8[chars + bytes.length] = 0;
    const result = use(chars as never, bytes.length);
    this.#glue._free(chars);
    return result;
  }
}
