import { isObject, type Target } from '@fa-widget/core';
import type { Access } from './access.ts';
import { type Args, type Fields, given, type ValuesOf, valuesOf } from './arguments.ts';
import type { Call, Caller } from './caller.ts';
import { permissionOffText, Refusal } from './refusal.ts';

/** One way in which a widget writes a call. */
export interface Stub {
  /** The member of `jsr`. Default: the method's name. */
  at?: string;
  /** The arguments in order, where a list is one object of options. Default: one object of all. */
  takes?: readonly (string | readonly string[])[];
  /** The name of a last parameter: a function that gets the text so far. */
  progress?: string;
  /** Default: the method's. */
  doc?: string;
}

/** What the guest's stubs, the authors' types, the guide and the reference are made from. */
interface MethodFacts {
  /** As the sandbox asks for it: `fa.calendar.events`, `fetchJson`. */
  name: string;
  doc: string;
  /** The result, as TypeScript. Left out, it is whatever JSON the other side gives. */
  resolves?: string;
  stubs?: readonly Stub[];
  /** An addition of this target. */
  target?: Target;
  /** What the call log hides whatever its length: a field, or with `true` the whole result. */
  conceals?: { argument?: string; result?: string | true };
  /** A failure rejects, unless it resolves `{__error}` or the widget gets no answer at all. */
  fails?: 'resolving' | 'unheard';
  /** Sent by the guest API itself, and answered at once: it has no stub, log entry or mock. */
  internal?: boolean;
  /** It reaches only the widget's own host, so neither a mock nor the review stands in for it. */
  local?: boolean;
  /** Hands the call on to another method. */
  route?(args: Args, host: Pick<Caller, 'extensions'>): { method: Method; args: Args } | undefined;
}

interface Declaration<Backend, Declared extends Fields, Input>
  extends MethodFacts, Access<Backend> {
  args?: Declared;
  /** A check that Fa makes before all others. */
  admit?(args: ValuesOf<Declared>, call: Call): unknown;
  /** Makes the request from the arguments. Default: those that were given, checked in order. */
  read?(args: ValuesOf<Declared>, call: Call, raw: Args): Input | Promise<Input>;
  run(backend: Backend, input: Input, call: Call): unknown;
  /** What must also happen when a mock answers. */
  mocked?(answer: unknown, call: Call): void;
}

export interface Method extends MethodFacts, Omit<Access<unknown>, 'connect'> {
  args: Fields;
  answer(args: Args, call: Call): Promise<unknown>;
}

/** Methods that the reference and the guide present together. */
export interface Service {
  title: string;
  /** What a model must know beyond the signatures. Without it, the guide leaves the service out. */
  guide?: string;
  methods: readonly Method[];
  /** The older form `jsr.fa.<name>(action, args)`: which group it reaches, and its own action names. */
  byAction?: { name: string; reaches?: string; renamed?: Readonly<Record<string, string>> };
}

/** Each method makes Fa's checks in Fa's order: flag, backend, system access, arguments. */
export function declareMethod<Backend, Declared extends Fields, Input = ValuesOf<Declared>>(
  declaration: Declaration<Backend, Declared, Input>,
): Method {
  const { flag, args: fields = {} } = declaration;
  async function answer(args: Args, call: Call) {
    const values = valuesOf(fields, args) as ValuesOf<Declared>;
    const read = () =>
      declaration.read ? declaration.read(values, call, args) : (given(values) as Input);
    declaration.admit?.(values, call);
    if (flag && !call.caller.has(flag)) {
      throw new Refusal('permission-off', permissionOffText(flag, call.caller.title));
    }
    if (call.mock && !declaration.local) {
      await read();
      const mocked = await call.mock(args, call.context);
      // This is how Fa's host answers a failure, which a widget only ever sees as a rejection.
      if (isObject(mocked) && typeof mocked.__error === 'string') throw new Error(mocked.__error);
      declaration.mocked?.(mocked, call);
      return mocked;
    }
    const backend = await declaration.connect(call);
    // The widget may have stopped, or lost its flag, while the system asked the user.
    call.context.signal.throwIfAborted();
    const input = await read();
    call.context.signal.throwIfAborted();
    return declaration.run(backend, input, call);
  }
  return { ...declaration, args: fields, answer };
}

/** The name in the call log and in mocks, which has no `fa.` before it. */
export const loggedName = ({ name }: Pick<Method, 'name'>): string => name.replace(/^fa\./, '');
