const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;
const TABLE_KIND = 1;

function readLeb128(bytes: Buffer, start: number): { value: number; end: number } {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUint8(at);
    value |= (byte & 0x7f) << (7 * (at - start));
    if (byte < 0x80) return { value, end: at + 1 };
  }
}

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

/** Returns the WebAssembly module with its function table exported as `name`. No code changes. */
export function exportTable(wasm: Buffer, name: string): Buffer {
  for (let at = HEADER_BYTES; ;) {
    const size = readLeb128(wasm, at + 1);
    const end = size.end + size.value;
    if (wasm[at] === EXPORT_SECTION) {
      const count = readLeb128(wasm, size.end);
      const section = Buffer.concat([
        Buffer.from(leb128(count.value + 1)),
        wasm.subarray(count.end, end),
        Buffer.from([name.length, ...Buffer.from(name), TABLE_KIND, 0]),
      ]);
      const head = Buffer.from([EXPORT_SECTION, ...leb128(section.length)]);
      return Buffer.concat([wasm.subarray(0, at), head, section, wasm.subarray(end)]);
    }
    at = end;
  }
}
