import type { Target } from '@fa-widget/core/target';
import { fieldsOn, optionsOn, type Kind } from './prop.ts';

const SIMPLE = {
  number: 'a number',
  strictNumber: 'a number',
  boolean: 'true or false',
  looseBoolean: 'true or false',
  string: 'a string',
  text: 'a string',
  object: 'an object',
  color: 'a colour',
  insets: 'a number, [left, top, right, bottom] or {left, top, right, bottom}',
  radius: 'a number, or up to four',
  icon: "an icon's name",
  event: 'an action id',
  node: 'a node',
  json: 'any JSON',
};

/** What to write for a prop, in words. */
export function describeKind(kind: Kind, target: Target): string {
  switch (kind.is) {
    case 'choice':
      return `one of ${kind.options.join(', ')}`;
    case 'list':
      return `an array, each entry ${describeKind((kind.item.on(target) ?? kind.item).kind, target)}`;
    case 'shape':
      return `{${Object.keys(fieldsOn(kind.fields, target)).join(', ')}}`;
    case 'either':
      return optionsOn(kind.options, target)
        .map((option) => describeKind(option.kind, target))
        .join(', or ');
    default:
      return SIMPLE[kind.is];
  }
}
