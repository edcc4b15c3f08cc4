// The worker only ever answers: one reply per request, in order, and no timers of its own. So the
// oldest unanswered request, once begun, names the widget that hangs, and a slow page slows its widgets down.
import type { Target } from '@fa-widget/core/target';
import type { SandboxDiagnosticName } from './diagnostics.ts';
import type { SandboxError } from './errors.ts';
import type { SandboxLimits } from './limits.ts';
import type { ConsoleLine } from './types.ts';

/** JSON text. */
export type JsonText = string;

/** The length of a frame where no display sets it: on the virtual clock, and in Node. */
export const FRAME_MS = 16;

export interface GuestSetup {
  source: string;
  instanceId: string;
  theme: object;
  locale: string;
  target: Target;
  /** Everything in storage, for a source that may use `jsr.view`. */
  stored?: JsonText;
  seed: number;
  limits: SandboxLimits;
  inert: boolean;
  plainBack: boolean;
  virtualClock?: { startTime: number; timeZone: string };
}

export type Command =
  | { type: 'load' }
  /** `message` is a guest message. `event` is one that no call of the widget's brought about. */
  | { type: 'event' | 'progress'; message: JsonText }
  | { type: 'answer'; message: JsonText }
  /** Answers `openStorage`. */
  | { type: 'storage'; stored: JsonText }
  /** Fires due timers. The virtual clock moves towards `until`, but stops at a service call. */
  | { type: 'tick'; until?: number }
  | { type: 'frame' }
  | { type: 'ping' };

export type Request =
  { widget: number; setup?: GuestSetup; commands: Command[] } | { widget: number; dispose: true };

export type Effect =
  | { type: 'call'; callId: number; method: string; args: JsonText }
  | { type: 'openStorage' }
  | { type: 'store'; key: string; value: JsonText }
  | { type: 'nodeCommand'; node: string; nodeId: string; call: JsonText }
  | { type: 'title'; title: string }
  | { type: 'state'; state: JsonText }
  | { type: 'diagnostic'; name: SandboxDiagnosticName };

export interface Output {
  logs: ConsoleLine[];
  effects: Effect[];
  /** A `Patch` for the tree that the replies so far add up to. */
  treePatch?: JsonText;
  /** Which of the widget's renders that tree is, counted from 1. */
  treeNumber?: number;
  errors: SandboxError[];
}

export interface Schedule {
  /** Milliseconds on the widget's clock since it started. */
  elapsed: number;
  /** When the next timer is due, on the same scale. */
  nextTimer?: number;
  wantsFrame: boolean;
}

export interface Reply extends Output, Schedule {
  /** How many of the commands were carried out. The rest are to be sent again. */
  done: number;
}

export type WorkerMessage =
  | Reply
  | { ready: true }
  /** Comes as the worker begins a request, and now and then while it lasts. */
  | { working: true }
  | { failure: SandboxError };
