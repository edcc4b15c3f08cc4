const MIB = 1024 * 1024;

/** The limits that the runtime enforces. The sandbox has its own for time, memory and trees. */
export const RUNTIME_LIMITS = {
  /** The wait for the first render. Past it, the tile shows the error `boot-no-ui`. */
  firstRenderMs: 10_000,
  /** One widget's keys and values, as UTF-8 JSON. A write past it is dropped with `storage-full`. */
  storageBytes: 2 * MIB,
  /** One `jsr.secrets` value, and all of a widget's when they are kept in memory. */
  secretsBytes: 16 * 1024,
  /** The body of one `fetchJson`. A larger one rejects the call. */
  fetchBytes: 2 * MIB,
  /** The time of one `fetchJson`. A slower one rejects. */
  fetchMs: 15_000,
  /** The text of one `jsr.copy` or `jsr.download`. */
  takeOutBytes: MIB,
  /** Any other backend call, not counting time spent waiting for the user. */
  callMs: 240_000,
  /** Emits since the widget was presented or last touched. Further ones are not sent. */
  untouchedEmits: 5,
  /** Running widgets on a page. Past it, those that have been out of view longest sleep. */
  liveWidgets: 100,
} as const;

export type RuntimeLimits = Record<keyof typeof RUNTIME_LIMITS, number>;

export const PACKAGE_LIMITS = {
  /** The source, once its imports are inlined. */
  fileBytes: 2 * MIB,
  /** All files together. A larger folder gets a warning. */
  packageBytes: 10 * MIB,
} as const;

export type PackageLimits = Record<keyof typeof PACKAGE_LIMITS, number>;

/** A size as an error message gives it. */
export function describeBytes(bytes: number): string {
  return bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes.toLocaleString('en-US')} bytes`;
}
