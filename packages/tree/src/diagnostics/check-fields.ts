import { isObject, namesOf, type Fields, type Ignored, type JsonObject } from '../props/prop.ts';
import { checkValue, type Place } from './check-value.ts';
import type { Problem } from './checks/node-checks.ts';
import { didYouMean } from './did-you-mean.ts';
import { quote, withArticle } from './phrases.ts';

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

/** Compares what was written with the declared fields: of a node, or of an object in it. */
export function* checkFields(
  written: JsonObject,
  fields: Fields,
  ignored: Ignored,
  owner: Place,
): Generator<Problem, void> {
  const { type } = owner;
  for (const [key, value] of Object.entries(written)) {
    if (value == null) continue;
    const prefix = owner.name && `${owner.name}.`;
    const name = prefix + (/^\w{1,40}$/.test(key) ? key : quote(key));
    const matches = Object.entries(fields).filter((field) => namesOf(...field).includes(key));
    const read = matches.find(([, field]) => !field.aliases.includes(key));
    if (Object.hasOwn(ignored, key)) {
      const message = `Fa does not read ${name} on ${withArticle(type)}.`;
      yield { code: 'ignored-prop', message, fix: ignored[key]! };
    } else if (read) {
      yield* checkValue(value, read[1], { type, name });
    } else if (matches[0]) {
      const message = `Fa does not read ${name} on ${withArticle(type)}; only this host does.`;
      yield { code: 'unresolved-alias', message, fix: `Write ${prefix}${matches[0][0]}.` };
    } else if (!owner.name && CONDITIONS.includes(key)) {
      const message = `${name} does nothing: the ${type} is always shown.`;
      yield { code: 'unresolved-binding', message, fix: 'Leave the node out of the tree.' };
    } else {
      const message = `There is no ${name} on ${withArticle(type)}.`;
      yield { code: 'unknown-prop', message, fix: fixForUnknown(key, value, fields, owner) };
    }
  }
}
