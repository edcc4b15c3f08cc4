import { resolveLimits } from '@fa-widget/core/resolve-limits';

const KIB = 1024;
const MIB = 1024 * KIB;

interface Limit {
  /** The code of the error that passing this limit gives. */
  code: `limit-${string}`;
  default: number;
  /** What the widget did, given the limit's value, and what to do about it. */
  explain(value: number): string;
}

const count = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

function size(bytes: number): string {
  if (bytes % MIB === 0) return `${bytes / MIB} MiB`;
  return bytes % KIB === 0 ? `${bytes / KIB} KiB` : `${count(bytes)} bytes`;
}

/** A plain call takes about 180 bytes. One figure is all that can be said. */
const callsIn = (bytes: number) => Number((bytes / 180).toPrecision(1));

/** Every limit that the sandbox enforces. Passing one stops the widget. */
export const SANDBOX_LIMITS = {
  /** The work of one turn: loading the source, or one event, timer or answer, with its promise callbacks. */
  turnMs: {
    code: 'limit-time',
    default: 1000,
    explain: (ms) =>
      `The widget ran for more than ${count(ms)} ms without a pause. End the endless loop, or split long work across timers.`,
  },
  /** The engine's whole memory, of which it needs about 6 MiB itself. At least 16 MiB. */
  memoryBytes: {
    code: 'limit-memory',
    default: 32 * MIB,
    explain: (bytes) => `The widget needed more than ${size(bytes)} of memory. Keep less data.`,
  },
  /**
   * The engine's call stack. The default holds about 700 plain calls. It cannot be much larger, as
   * each call also uses the worker's own stack, whose size the browser sets.
   */
  stackBytes: {
    code: 'limit-stack',
    default: 128 * KIB,
    explain: (bytes) =>
      `The widget overflowed its ${size(bytes)} call stack, which holds about ${count(callsIn(bytes))} nested calls. If the recursion is meant to go deeper, use a loop and a list of what is left to do.`,
  },
  /** Objects with a `type` in one rendered tree. */
  treeNodes: {
    code: 'limit-tree',
    default: 50_000,
    explain: (nodes) => `The tree has more than ${count(nodes)} nodes. Render a page at a time.`,
  },
  /** Objects within objects in one rendered tree. */
  treeDepth: {
    code: 'limit-tree',
    default: 200,
    explain: (depth) => `The tree is more than ${count(depth)} nodes deep. Flatten it.`,
  },
  /** One rendered tree as UTF-8 JSON. */
  treeBytes: {
    code: 'limit-tree',
    default: 4 * MIB,
    explain: (bytes) => `The tree is larger than ${size(bytes)} as JSON. Render less at a time.`,
  },
  /** Timeouts, intervals and animation frames that are waiting. */
  timers: {
    code: 'limit-timers',
    default: 1000,
    explain: (timers) =>
      `The widget has more than ${count(timers)} timers waiting. Clear those it no longer needs, or share one.`,
  },
  /** Service calls that have no answer yet. The host gets 100 at a time, and the rest queue. */
  pendingCalls: {
    code: 'limit-calls',
    default: 1000,
    explain: (calls) =>
      `The widget has more than ${count(calls)} service calls waiting. Await some before making more.`,
  },
  /** Service calls within one second of the widget's clock, with no event in between. */
  callsPerSecond: {
    code: 'limit-calls',
    default: 1000,
    explain: (calls) =>
      `The widget made more than ${count(calls)} service calls in a second. End the loop, or wait between calls.`,
  },
  /** Storage writes, call arguments and exported state that the page has not taken yet. */
  outputBytes: {
    code: 'limit-output',
    default: 8 * MIB,
    explain: (bytes) =>
      `The widget sent more than ${size(bytes)} of storage writes, call arguments and state at once. Send less.`,
  },
} as const satisfies Record<string, Limit>;

export type SandboxLimitName = keyof typeof SANDBOX_LIMITS;
export type SandboxLimitCode = (typeof SANDBOX_LIMITS)[SandboxLimitName]['code'];
export type SandboxLimits = { -readonly [Name in SandboxLimitName]: number };

/** The engine's WebAssembly module does not start in less. */
export const MIN_MEMORY_BYTES = 16 * MIB;

/** Fills in the defaults, and ignores names that are not the sandbox's. Throws on a bad value. */
export function resolveSandboxLimits(changes: Partial<SandboxLimits> = {}): SandboxLimits {
  const defaults = Object.entries(SANDBOX_LIMITS).map(([name, limit]) => [name, limit.default]);
  return resolveLimits(Object.fromEntries(defaults) as SandboxLimits, changes, (name) =>
    name === 'memoryBytes' ? MIN_MEMORY_BYTES : 1,
  );
}
