import { BUILT_IN, guestMessage, OFFER_TREE } from '../../guest-protocol.ts';
import type { SandboxLimits } from '../../limits.ts';
import type { JsonText } from '../../worker-protocol.ts';
import type { Blanks } from './blanks.ts';
import { Context, type BorrowedValue, type Value } from './context.ts';
import { NATIVES, type Image } from './image.ts';
import type { Environment, Instance } from './instantiate.ts';
import { readBinary } from './read-binary.ts';
import { trackRejections, type Rejections } from './rejection-tracker.ts';

/** Any of these may throw, which unwinds the engine. The guest must never be entered again. */
export interface GuestHooks extends Environment {
  /** Called every few thousand instructions, and before each service. */
  poll(): void;
  /** A request to one of the `WorkerServices`. */
  serve(name: string, args: unknown[]): unknown;
  /** `read` gives the tree if it is plain data. Returns whether the tree was taken. */
  offerTree(read: () => { value: unknown } | undefined): boolean;
}

/** One widget's QuickJS instance. It is never torn down: dropping it frees its whole memory. */
export class Guest {
  readonly #image: Image;
  readonly #context: Context;
  readonly #hooks: GuestHooks;
  readonly #rejections: Rejections;

  static async create(blanks: Blanks, limits: SandboxLimits, hooks: GuestHooks): Promise<Guest> {
    const { instance, environment } = await blanks.take(limits.memoryBytes);
    Object.assign(environment, hooks);
    return new Guest(blanks.image, instance, limits, hooks);
  }

  private constructor(image: Image, instance: Instance, limits: SandboxLimits, hooks: GuestHooks) {
    const { glue } = instance;
    this.#image = image;
    this.#hooks = hooks;
    this.#context = new Context(glue, image.context);
    this.#rejections = trackRejections(instance, this.#context, image.interruptField);
    // The C stack is 5 MiB; past it lie the engine's own data.
    const stackBytes = Math.min(limits.stackBytes, 4 * 1024 * 1024);
    this.#context.ffi.QTS_RuntimeSetMaxStackSize(this.#context.runtime, stackBytes);
    glue.callbacks = {
      ...glue.callbacks,
      freeHostRef() {},
      shouldInterrupt() {
        hooks.poll();
        return 0;
      },
      callFunction: (_asyncify, _context, _this, count, list, id) =>
        id === NATIVES.compare ? this.#compare(list) : this.#native(count, list),
    };
  }

  /** Runs a script, and hands what it throws to the guest's `loadFailed`. */
  load(script: string, fileName: string, mayAwait: boolean): void {
    const outcome = this.#context.evaluate(script, fileName, mayAwait);
    if (outcome.threw) this.tell(guestMessage('loadFailed'), outcome.value);
    else if (mayAwait) this.tell(guestMessage('loading'), outcome.value);
    this.#context.free(outcome.value);
  }

  tell(message: JsonText, thrown?: Value): void {
    const text = this.#context.newString(message);
    const args = thrown ? [text, thrown] : [text];
    this.#context.free(this.#context.call(this.#image.receive, ...args).value);
    this.#context.free(text);
  }

  /** Runs every promise callback, then reports the rejections that none of them caught. */
  drain(): void {
    do {
      while (this.#context.runJobs()) this.#hooks.poll();
      const unhandled = [...this.#rejections.values()];
      this.#rejections.clear();
      for (const { promise, reason } of unhandled) {
        this.tell(guestMessage('unhandledRejection'), reason);
        this.#context.free(promise);
        this.#context.free(reason);
      }
    } while (this.#context.runJobs() || this.#rejections.size > 0);
  }

  /** The stack of the code that is running now. */
  trace(): string {
    const outcome = this.#context.call(this.#image.trace, this.#context.ffi.QTS_GetUndefined());
    return outcome.threw ? '' : this.#context.readString(outcome.value);
  }

  #compare(list: BorrowedValue): Value {
    const context = this.#context;
    const text = context.readString(context.ffi.QTS_ArgvGetJSValueConstPointer(list, 0));
    const other = context.readString(context.ffi.QTS_ArgvGetJSValueConstPointer(list, 1));
    this.#hooks.poll();
    const order = this.#hooks.serve('compare', [text, other]) as number;
    return context.ffi.QTS_NewFloat64(context.pointer, order);
  }

  #native(count: number, list: BorrowedValue): Value {
    const context = this.#context;
    const argument = (index: number) => context.ffi.QTS_ArgvGetJSValueConstPointer(list, index);
    this.#hooks.poll();
    const name = context.readString(argument(0));
    let result;
    if (name === OFFER_TREE) {
      result = this.#hooks.offerTree(() => context.readBinary(argument(1), readBinary));
    } else if (name === BUILT_IN) {
      const args = [context.readString(argument(1)), context.readString(argument(2))];
      result = this.#hooks.serve(name, args);
    } else {
      const args: unknown[] = [];
      for (let index = 1; index < count; index++) {
        args.push(JSON.parse(context.readString(argument(index))));
      }
      result = this.#hooks.serve(name, args);
    }
    // The binding turns a null pointer into `undefined`.
    return result === undefined ? (0 as Value) : context.newString(JSON.stringify(result));
  }
}
