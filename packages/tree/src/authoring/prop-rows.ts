import type { Fields, Kind } from '../props/prop.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

/** A prop, as the reference and the gallery list it. */
export interface PropRow {
  name: string;
  /** Further names that Fa reads for it. */
  alternatives: readonly string[];
  kind: Kind;
  type: string;
  /** As JSON; empty if there is none. */
  default: string;
  description: string;
}

const NAMES: Partial<Record<Kind['is'], string>> = {
  strictNumber: 'number',
  looseBoolean: 'boolean',
  text: 'string',
  event: 'action',
};

/** A kind in short, such as `{value, label}[]`. With `namesShared`, a shared kind is only named. */
export function typeName(kind: Kind, namesShared = false): string {
  if (namesShared && SHARED_KINDS.has(kind)) return SHARED_KINDS.get(kind)!;
  switch (kind.is) {
    case 'choice':
      return kind.options.join(' | ');
    case 'either':
      return [...new Set(kind.options.map(({ kind }) => typeName(kind, namesShared)))].join(' | ');
    case 'shape':
      return `{${Object.keys(kind.fields).join(', ')}}`;
    case 'list': {
      const item = typeName(kind.item.kind, namesShared);
      return item.includes('|') ? `(${item})[]` : `${item}[]`;
    }
    default:
      return NAMES[kind.is] ?? kind.is;
  }
}

export const propRows = (fields: Fields, namesShared = false): PropRow[] =>
  Object.entries(fields).map(([name, { kind, alternatives, writtenDefault, description }]) => ({
    name,
    alternatives,
    kind,
    type: typeName(kind, namesShared),
    default: JSON.stringify(writtenDefault) ?? '',
    description,
  }));
