import type { Fields, Kind } from '../props/prop.ts';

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

/** A kind in short, such as `{value, label}[]`. */
export function typeName(kind: Kind): string {
  switch (kind.is) {
    case 'choice':
      return kind.options.join(' | ');
    case 'either':
      return [...new Set(kind.options.map((option) => typeName(option.kind)))].join(' | ');
    case 'shape':
      return `{${Object.keys(kind.fields).join(', ')}}`;
    case 'list': {
      const item = typeName(kind.item.kind);
      return item.includes('|') ? `(${item})[]` : `${item}[]`;
    }
    default:
      return NAMES[kind.is] ?? kind.is;
  }
}

export const propRows = (fields: Fields): PropRow[] =>
  Object.entries(fields).map(([name, { kind, alternatives, writtenDefault, description }]) => ({
    name,
    alternatives,
    kind,
    type: typeName(kind),
    default: JSON.stringify(writtenDefault) ?? '',
    description,
  }));
