import { fieldReader } from './field-reader.ts';
import { isObject, prop, type Fields, type Ignored, type Prop } from './prop.ts';

type Read<P extends Prop<unknown>> = Exclude<P['fallback'], undefined>;

/** An object with declared fields. */
export function shape<F extends Fields>(fields: F, ignored: Ignored = {}) {
  const read = fieldReader(fields);
  return prop({ is: 'shape', fields, ignored }, (value) =>
    isObject(value) ? read(value) : undefined,
  );
}

/** An array. Unusable entries take the item's default, or are skipped if it has none. */
export const list = <P extends Prop<unknown>>(item: P) =>
  prop({ is: 'list', item }, (value) =>
    Array.isArray(value)
      ? (value
          .map((entry) => (entry == null ? undefined : item.read(entry)) ?? item.fallback)
          .filter((entry) => entry !== undefined) as Read<P>[])
      : undefined,
  );

/** The first of several forms that can read the value. */
export const either = <const P extends Prop<unknown>[]>(...options: P) =>
  prop({ is: 'either', options }, (value) => {
    for (const option of options) {
      const read = option.read(value);
      if (read !== undefined) return read as Read<P[number]>;
    }
    return undefined;
  });
