/** The build's minified import names. The dependency is pinned, and the tests cover each one. */
export const IMPORTS = { memory: 'a', dateNow: 'p', localTime: 'm', resizeHeap: 'k' } as const;

export const PAGE_BYTES = 65_536;

/** The arguments of QuickJS's `JSHostPromiseRejectionTracker`. */
export type Tracker = (context: number, promise: bigint, reason: bigint, handled: number) => void;

/** QuickJS's code, in one of the two forms in which it can run. */
export interface Build {
  newMemory(pages: { initial: number; maximum: number }): WebAssembly.Memory;
  /** @param pollInside Called from inside every long loop, if this form can do so. */
  link(
    imports: WebAssembly.Imports,
    options: { maximumPages: number; pollInside: () => void },
  ): WebAssembly.Exports;
  /** The tracker in a form that can go in the function table. */
  tableEntry(track: Tracker): unknown;
}
