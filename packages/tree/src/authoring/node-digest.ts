import type { Target } from '@fa-widget/core/target';
import type { Components } from '../nodes/component.ts';
import { PLACEHOLDER_LABELS } from '../nodes/media/placeholders.ts';
import { vocabularyOf } from '../nodes/vocabulary.ts';
import { commonProps } from '../props/common.ts';
import { ICON_NAMES } from '../props/icon.ts';
import { fieldsOn, type Fields } from '../props/prop.ts';
import { componentDigest } from './component-typings.ts';
import { typeName } from './prop-rows.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

const tight = (type: string) => type.replaceAll(' | ', '|').replaceAll(', ', ',');

/** Every node of a target with its props, in as few words as a model needs. */
export function nodeDigest({
  target = 'fa',
  components = {},
}: { target?: Target; components?: Components } = {}) {
  /** The names, with a type wherever the name does not give it away. */
  const listed = (fields: Fields) =>
    Object.entries(fieldsOn(fields, target))
      .map(([name, { kind }]) => [name, typeName(kind, target, true)] as const)
      .map(([name, type]) => (/[A-Z{|]/.test(type) ? `${name}:${tight(type)}` : name))
      .join(' ');

  return [
    ...[...vocabularyOf(target).types]
      .filter(([type]) => !(type in PLACEHOLDER_LABELS))
      .map(([type, { props }]) => `${type}: ${listed(props)}`),
    ...componentDigest(components),
    `Any node: ${listed(commonProps)}`,
    ...[...SHARED_KINDS].map(
      ([kind, name]) =>
        `${name}: ${kind.is === 'shape' ? listed(kind.fields) : tight(typeName(kind, target))}`,
    ),
    `Icons (no others exist): ${ICON_NAMES.join(' ')}`,
  ].join('\n');
}
