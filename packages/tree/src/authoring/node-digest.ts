import type { NodeDeclaration } from '../declare-node.ts';
import { nodeTypes } from '../nodes/index.ts';
import { PLACEHOLDER_LABELS } from '../nodes/media/placeholders.ts';
import { commonProps } from '../props/common.ts';
import { ICON_NAMES } from '../props/icon.ts';
import type { Fields } from '../props/prop.ts';
import { propRows, typeName } from './prop-rows.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

const tight = (type: string) => type.replaceAll(' | ', '|').replaceAll(', ', ',');

/** The names, with a type wherever the name does not give it away. */
const listed = (fields: Fields) =>
  propRows(fields, true)
    .map(({ name, type }) => (/[A-Z{|]/.test(type) ? `${name}:${tight(type)}` : name))
    .join(' ');

/** Every node with its props, in as few words as a model needs. */
export function nodeDigest() {
  const nodes = Object.entries(nodeTypes) as [string, NodeDeclaration][];
  return [
    ...nodes
      .filter(([type]) => !(type in PLACEHOLDER_LABELS))
      .map(([type, { props }]) => `${type}: ${listed(props)}`),
    `Any node: ${listed(commonProps)}`,
    ...[...SHARED_KINDS].map(
      ([kind, name]) =>
        `${name}: ${kind.is === 'shape' ? listed(kind.fields) : tight(typeName(kind))}`,
    ),
    `Icons (no others exist): ${ICON_NAMES.join(' ')}`,
  ].join('\n');
}
