import linkScript from 'virtual:fa-sandbox-module/quickjs';
import { IMPORTS, PAGE_BYTES, type Build } from './build.ts';

/** This form passes a 64-bit number as its two halves. */
const joined = (low: number, high: number) => (BigInt(high) << 32n) | BigInt(low >>> 0);

/** The same QuickJS, translated to JavaScript. Its memory is an `ArrayBuffer` of its own. */
export const plainBuild: Build = {
  // Linking gives it its `grow`.
  newMemory: ({ initial }) =>
    ({ buffer: new ArrayBuffer(initial * PAGE_BYTES) }) as WebAssembly.Memory,
  link(imports, { maximumPages, pollInside }) {
    const [own] = Object.values(imports) as [WebAssembly.ModuleImports];
    const localTime = own[IMPORTS.localTime] as (seconds: bigint, tm: number) => void;
    own[IMPORTS.localTime] = (low: number, high: number, tm: number) =>
      localTime(joined(low, high), tm);
    const exports = linkScript(imports, pollInside);
    const memory = own[IMPORTS.memory] as WebAssembly.Memory;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength / PAGE_BYTES + pages <= maximumPages) return grow(pages);
      throw new RangeError('The memory is at its maximum.');
    };
    return exports;
  },
  tableEntry:
    (track) =>
    (...[context, low, high, reasonLow, reasonHigh, handled]: Halves) =>
      track(context, joined(low, high), joined(reasonLow, reasonHigh), handled),
};

type Halves = [number, number, number, number, number, number];
