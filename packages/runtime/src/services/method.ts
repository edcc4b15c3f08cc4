import { isObject } from '@fa-widget/core';
import type {
  Awaitable,
  Backends,
  CallContext,
  GuardedBackend,
  SecretsBackend,
} from '../backends/index.ts';
import type { RuntimeLimits } from '../limits.ts';
import type { Permission } from '../permissions.ts';
import type { CallMock, WidgetSurface } from '../widget/types.ts';
import type { WidgetFiles } from '../widget/widget-files.ts';
import type { Args } from './arguments.ts';
import { permissionOffText, Refusal } from './refusal.ts';

/** The widget, as its services see it. */
export interface Caller {
  readonly id: string;
  readonly title: string;
  readonly surface: WidgetSurface;
  readonly limits: RuntimeLimits;
  readonly backends: Backends;
  readonly allowedCommands: readonly string[];
  readonly files: WidgetFiles;
  readonly allowUrl?: (url: URL) => boolean;
  /** Set when the user declines a prompt, and cleared by their next touch. */
  promptDeclined: boolean;
  /** Ends the recording that this widget is making. */
  recording?: AbortController;
  /** Where `jsr.secrets` keeps its values if the page passes no backend for them. */
  defaultSecrets(): SecretsBackend;
  has(flag: Permission): boolean;
  /** Uses up the user's latest touch, if it is recent. */
  takeGesture(): boolean;
  emit(event: string, payload: unknown): boolean;
  hasConsent(key: string): boolean;
  rememberConsent(key: string): void;
  mask(text: string): string;
  /** Masks a value from now on. The widget may still draw a secret of its own. */
  addSecret(value: string, owner: 'host' | 'widget'): void;
}

/** One call in progress. */
export interface Call {
  caller: Caller;
  context: CallContext;
  mock?: CallMock;
  /** Gives a streaming widget all the text so far. */
  progress(text: string): void;
  /** Stops the call's time from running out while the user thinks. */
  waitForUser<T>(answer: Awaitable<T>): Promise<T>;
  /** Waits on the widget's clock, or until `until` aborts. */
  wait(ms: number, until: AbortSignal): Promise<void>;
  /** Replaces the time that the call has, and what it fails with afterwards. */
  limitTime(ms: number, refusal: Refusal): void;
}

export type Method = (args: Args, call: Call) => unknown;
export type Methods = Record<string, Method>;

interface Steps<Backend, Input> {
  /** Checks the arguments. */
  read(args: Args, call: Call): Input;
  run(backend: Backend, input: Input, call: Call): unknown;
  /** What must also happen when a mock answers. */
  mocked?(answer: unknown, call: Call): void;
}

/**
 * Returns the function that defines a service's methods, so that each makes Fa's checks in Fa's
 * order: flag, backend, system access, arguments.
 */
export function service<Backend>(
  flag: Permission | undefined,
  connect: (call: Call) => Awaitable<Backend>,
) {
  return <Input>(steps: Steps<Backend, Input>): Method =>
    async (args, call) => {
      if (flag && !call.caller.has(flag)) {
        throw new Refusal('permission-off', permissionOffText(flag, call.caller.title));
      }
      if (call.mock) {
        steps.read(args, call);
        const answer = await call.mock(args, call.context);
        // This is how Fa's host answers a failure, which a widget only ever sees as a rejection.
        if (isObject(answer) && typeof answer.__error === 'string') throw new Error(answer.__error);
        steps.mocked?.(answer, call);
        return answer;
      }
      const backend = await connect(call);
      // The widget may have stopped, or lost its flag, while the system asked the user.
      call.context.signal.throwIfAborted();
      return steps.run(backend, steps.read(args, call), call);
    };
}

export const noArguments = () => undefined;

export function present<Backend>(backend: Backend | undefined, missing: string): Backend {
  if (!backend) throw new Refusal('bridge-no-backend', missing);
  return backend;
}

/** Connects to a backend whose data the system guards. */
export function guarded<Backend extends GuardedBackend>(
  pick: (backends: Backends) => Backend | undefined,
  texts: { missing: string; denied: string },
) {
  return async (call: Call): Promise<Backend> => {
    const backend = present(pick(call.caller.backends), texts.missing);
    if (backend.requestAccess && !(await call.waitForUser(backend.requestAccess(call.context)))) {
      throw new Refusal('bridge-os-refused', texts.denied);
    }
    return backend;
  };
}

export function privacyDeniedText(subject: string, pane: string): string {
  return `${subject} access was denied — enable it in the system privacy settings (Privacy & Security → ${pane})`;
}
