import { fieldReader } from './field-reader.ts';
import { composite, isObject, optionsOn, type Fields, type Ignored, type Prop } from './prop.ts';

type Read<P extends Prop<unknown>> = Exclude<P['fallback'], undefined>;

/** An object with declared fields. */
export const shape = <F extends Fields>(fields: F, ignored: Ignored = {}) =>
  composite({ is: 'shape', fields, ignored }, (target) => {
    const read = fieldReader(fields, target);
    return (value) => (isObject(value) ? read(value) : undefined);
  });

/** An array. Unusable entries take the item's default, or are skipped if it has none. */
export const list = <P extends Prop<unknown>>(item: P) =>
  composite({ is: 'list', item }, (target) => {
    const { read, fallback } = item.on(target) ?? item;
    return (value) =>
      Array.isArray(value)
        ? (value
            .map((entry) => (entry == null ? undefined : read(entry)) ?? fallback)
            .filter((entry) => entry !== undefined) as Read<P>[])
        : undefined;
  });

/** The first of several forms that can read the value. */
export const either = <const P extends Prop<unknown>[]>(...options: P) =>
  composite({ is: 'either', options }, (target) => {
    const forms = optionsOn(options, target);
    return (value) => {
      for (const form of forms) {
        const read = form.read(value);
        if (read !== undefined) return read as Read<P[number]>;
      }
      return undefined;
    };
  });
