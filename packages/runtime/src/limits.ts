const MIB = 1024 * 1024;

/** The limits that the runtime enforces. The sandbox has its own for time, memory and trees. */
export const RUNTIME_LIMITS = {
  /** From start-up to the first render. */
  firstRenderMs: 10_000,
  /** One widget's keys and values, as UTF-8 JSON. */
  storageBytes: 2 * MIB,
  /** One `jsr.secrets` value, and all of a widget's when they are kept in memory. */
  secretsBytes: 16 * 1024,
  /** A `fetchJson` body. */
  fetchBytes: 2 * MIB,
  fetchMs: 15_000,
  /** The text of one `jsr.copy` or `jsr.download`. */
  takeOutBytes: MIB,
  /** Any other backend call, not counting time spent waiting for the user. */
  callMs: 240_000,
  /** Emits since the widget was presented or last touched. */
  untouchedEmits: 5,
  /** Widgets with a running engine, per page. */
  liveWidgets: 100,
} as const;

export type RuntimeLimits = Record<keyof typeof RUNTIME_LIMITS, number>;

export const PACKAGE_LIMITS = {
  /** The source, once its imports are inlined. */
  fileBytes: 2 * MIB,
  /** Past this the folder gets a warning. */
  packageBytes: 10 * MIB,
} as const;

export type PackageLimits = Record<keyof typeof PACKAGE_LIMITS, number>;

/** A size as an error message gives it. */
export function describeBytes(bytes: number): string {
  return bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes.toLocaleString('en-US')} bytes`;
}
