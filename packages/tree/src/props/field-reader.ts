import type { Target } from '@fa-widget/core/target';
import {
  fieldsOn,
  namesOf,
  type Fields,
  type WrittenObject,
  type Prop,
  type Values,
} from './prop.ts';

interface Field {
  key: string;
  names: string[];
  prop: Prop<unknown>;
}

function index(fields: Fields) {
  const defaults: WrittenObject = {};
  const byName = new Map<string, Field[]>();
  for (const [key, prop] of Object.entries(fields)) {
    defaults[key] = prop.fallback;
    const names = namesOf(key, prop);
    for (const name of names) byName.set(name, [...(byName.get(name) ?? []), { key, names, prop }]);
  }
  return { defaults, byName };
}

/**
 * Makes the function that reads `fields` from an object. It walks the written keys, which are far
 * fewer than the declared ones, and gives one shared result for objects that set nothing.
 */
export function fieldReader<F extends Fields>(
  fields: F,
  target: Target,
): (written: WrittenObject) => Values<F> {
  let indexed: ReturnType<typeof index> | undefined;
  return (written) => {
    const { defaults, byName } = (indexed ??= index(fieldsOn(fields, target)));
    let values = defaults;
    for (const name in written) {
      const matches = byName.get(name);
      if (!matches || written[name] == null) continue;
      if (values === defaults) values = { ...defaults };
      for (const { key, names, prop } of matches) {
        const wins = name === key || names.find((other) => written[other] != null) === name;
        if (wins) values[key] = prop.read(written[name]) ?? prop.fallback;
      }
    }
    return values as Values<F>;
  };
}
