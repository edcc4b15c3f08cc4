import {
  fieldsOn,
  isObject,
  namesOf,
  optionsOn,
  type Fields,
  type Ignored,
  type WrittenObject,
  type Prop,
} from '../props/prop.ts';
import { checkValue } from './check-value.ts';
import type { Place, PropProblem } from './checks/node-checks.ts';
import { didYouMean } from './did-you-mean.ts';
import { quote, READERS, withArticle } from './phrases.ts';

const MOST_ENTRIES = 200;

const CONDITIONS = ['visible', 'when'];

const MOST_NAMES_LISTED = 12;

function fixForUnknown(name: string, value: unknown, fields: Fields, { name: parent }: Place) {
  const names = Object.entries(fields).flatMap(([key, field]) => [key, ...field.alternatives]);
  const likely = didYouMean(name, names);
  if (likely) return `Did you mean ${likely}?`;
  const holder = Object.entries(fields).find(
    ([, { kind }]) => kind.is === 'shape' && Object.hasOwn(kind.fields, name),
  );
  if (holder && holder[0] !== 'positioned') return `Move it into ${holder[0]}.`;
  if (name === 'children' && 'child' in fields) return 'Use child, with a column for several.';
  if (name === 'child' && 'children' in fields && isObject(value)) return 'Use children: [node].';
  if (!parent && /^on(Tap|Click|Press)/.test(name)) return 'Wrap the node in an inkWell.';
  if (!parent && /^(padding|margin)$/.test(name)) return 'Wrap the node in a padding node.';
  return `Remove it, or use one of: ${Object.keys(fields).slice(0, MOST_NAMES_LISTED).join(', ')}.`;
}

/** Goes down into objects and arrays, to the values that they hold. */
function* checkProp(
  value: unknown,
  field: Prop<unknown>,
  place: Place,
): Generator<PropProblem, void> {
  const { kind } = field;
  const { target, name } = place;
  if (kind.is === 'shape' && isObject(value)) {
    return yield* checkFields(value, kind.fields, kind.ignored, place);
  }
  if (kind.is === 'either') {
    const option = optionsOn(kind.options, target).find(({ read }) => read(value) !== undefined);
    if (option) return yield* checkProp(value, option, place);
  }
  if (kind.is === 'list' && Array.isArray(value)) {
    const item = kind.item.on(target) ?? kind.item;
    const entries = item.kind.is === 'node' ? value : value.slice(0, MOST_ENTRIES);
    for (const [index, entry] of entries.entries()) {
      if (entry != null) yield* checkProp(entry, item, { ...place, name: `${name}[${index}]` });
    }
    return;
  }
  for (const problem of checkValue(value, field, place)) yield { ...problem, at: name };
}

interface FieldIndex {
  fields: Fields;
  /** The fields that each written name may mean. */
  byName: Map<string, [string, Prop<unknown>][]>;
}

// Every node of a type has the same fields, and a review checks a tree after each control.
const indexes = { fa: new WeakMap<Fields, FieldIndex>(), web: new WeakMap<Fields, FieldIndex>() };

function indexOf(declared: Fields, target: Place['target']): FieldIndex {
  let index = indexes[target].get(declared);
  if (index) return index;
  index = { fields: fieldsOn(declared, target), byName: new Map() };
  for (const field of Object.entries(index.fields)) {
    for (const name of namesOf(...field))
      index.byName.set(name, [...(index.byName.get(name) ?? []), field]);
  }
  indexes[target].set(declared, index);
  return index;
}

/** Compares what was written with the declared fields: of a node, or of an object in it. */
export function* checkFields(
  written: WrittenObject,
  declared: Fields,
  ignored: Ignored,
  owner: Place,
): Generator<PropProblem, void> {
  const { target, type } = owner;
  const { fields, byName } = indexOf(declared, target);
  for (const [key, value] of Object.entries(written)) {
    if (value == null) continue;
    const prefix = owner.name && `${owner.name}.`;
    const at = prefix + (/^\w{1,40}$/.test(key) ? key : quote(key));
    const matches = byName.get(key) ?? [];
    const read = matches.find(([, field]) => target === 'web' || !field.aliases.includes(key));
    if (read) {
      yield* checkProp(value, read[1], { ...owner, name: at });
    } else if (Object.hasOwn(ignored, key)) {
      const message = `${READERS[target]} does not read ${at} on ${withArticle(type)}.`;
      yield { at, code: 'ignored-prop', message, fix: ignored[key]! };
    } else if (matches[0]) {
      const message = `Fa does not read ${at} on ${withArticle(type)}; only this host does.`;
      yield { at, code: 'unresolved-alias', message, fix: `Write ${prefix}${matches[0][0]}.` };
    } else if (!owner.name && CONDITIONS.includes(key)) {
      const message = `${at} does nothing: the ${type} is always shown.`;
      yield { at, code: 'unresolved-binding', message, fix: 'Leave the node out of the tree.' };
    } else {
      const message = `There is no ${at} on ${withArticle(type)}.`;
      yield { at, code: 'unknown-prop', message, fix: fixForUnknown(key, value, fields, owner) };
    }
  }
}
