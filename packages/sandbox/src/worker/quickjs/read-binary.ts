// QuickJS writes a tree in its own binary form several times faster than its JSON.stringify does.
// This reads the part of that form which means the same as JSON.

const VERSION = 5;
const Tag = {
  null: 1,
  undefined: 2,
  false: 3,
  true: 4,
  int32: 5,
  float64: 6,
  string: 7,
  object: 8,
  array: 9,
  reference: 19,
} as const;

/** Most strings of a tree are this short, and quickest to build a character at a time. */
const SHORT_TEXT = 12;

class NotPlainData extends Error {}

/**
 * Returns the value, or nothing if it holds a cycle, a date, a typed array or the like. Objects
 * that were shared are still shared, and `__proto__` keys are left out.
 */
export function readBinary(bytes: Uint8Array): { value: unknown } | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** In the order they began. One that has not ended yet is missing. */
  const objects: (object | undefined)[] = [];
  let at = 1;

  function readLeb128(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++]!;
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value >>> 0;
    }
  }

  function readString(): string {
    const header = readLeb128();
    const width = (header & 1) + 1;
    const end = at + (header >>> 1) * width;
    let text = '';
    if (width === 1 && end - at <= SHORT_TEXT) {
      while (at < end) text += String.fromCharCode(bytes[at++]!);
    }
    while (at < end) {
      const units: number[] = [];
      for (; at < end && units.length < 4096; at += width) {
        units.push(width === 1 ? bytes[at]! : view.getUint16(at, true));
      }
      text += String.fromCharCode(...units);
    }
    return text;
  }

  function readObject(): object {
    const object: Record<string, unknown> = {};
    for (let left = readLeb128(); left > 0; left--) {
      const code = readLeb128();
      const key = code & 1 ? code >>> 1 : names[(code >>> 1) - 1]!;
      const value = readValue();
      if (key !== '__proto__') object[key] = value;
    }
    return object;
  }

  function readArray(): unknown[] {
    const array = [];
    for (let left = readLeb128(); left > 0; left--) array.push(readValue());
    return array;
  }

  function readValue(): unknown {
    const tag = bytes[at++];
    switch (tag) {
      case Tag.null:
        return null;
      case Tag.undefined:
        return undefined;
      case Tag.false:
        return false;
      case Tag.true:
        return true;
      case Tag.int32: {
        const zigzag = readLeb128();
        return (zigzag >>> 1) ^ -(zigzag & 1);
      }
      case Tag.float64:
        at += 8;
        return view.getFloat64(at - 8, true);
      case Tag.string:
        return readString();
      case Tag.object:
      case Tag.array: {
        const index = objects.push(undefined) - 1;
        return (objects[index] = tag === Tag.object ? readObject() : readArray());
      }
      case Tag.reference: {
        const shared = objects[readLeb128()];
        if (shared) return shared;
      }
    }
    throw new NotPlainData();
  }

  if (bytes[0] !== VERSION) return undefined;
  const names = Array.from({ length: readLeb128() }, readString);
  try {
    return { value: readValue() };
  } catch (error) {
    if (error instanceof NotPlainData) return undefined;
    throw error;
  }
}
