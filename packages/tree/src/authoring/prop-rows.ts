import type { Target } from '@fa-widget/core/target';
import { fieldsOn, optionsOn, type Fields, type Kind, type Prop } from '../props/prop.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

/** A prop, as the reference and the gallery list it. */
export interface PropRow {
  name: string;
  /** Further names that Fa reads for it. */
  alternatives: readonly string[];
  /** Its kind on the target that has the most. */
  kind: Kind;
  type: string;
  /** As JSON; empty if there is none. */
  default: string;
  /** With what the `web` target adds. */
  description: string;
}

export const WEB_ONLY_NOTE = 'Only on the `web` target.';

const NAMES: Partial<Record<Kind['is'], string>> = {
  strictNumber: 'number',
  looseBoolean: 'boolean',
  text: 'string',
  event: 'action',
};

/** A kind in short, such as `{value, label}[]`. With `namesShared`, a shared kind is only named. */
export function typeName(kind: Kind, target: Target, namesShared = false): string {
  if (namesShared && SHARED_KINDS.has(kind)) return SHARED_KINDS.get(kind)!;
  const nameOf = (inner: Prop<unknown>) =>
    typeName((inner.on(target) ?? inner).kind, target, namesShared);
  switch (kind.is) {
    case 'choice':
      return kind.options.join(' | ');
    case 'either':
      return [...new Set(optionsOn(kind.options, target).map(nameOf))].join(' | ');
    case 'shape':
      return `{${Object.keys(fieldsOn(kind.fields, target)).join(', ')}}`;
    case 'list': {
      const item = nameOf(kind.item);
      return item.includes('|') ? `(${item})[]` : `${item}[]`;
    }
    default:
      return NAMES[kind.is] ?? kind.is;
  }
}

/** An object's own fields say what is added to them. */
const outline = ({ kind }: Prop<unknown>, target: Target) =>
  typeName(kind, target, true).replace(/\{.*?\}/g, 'object');

function webNote(field: Prop<unknown>) {
  if (field.isWebOnly) return WEB_ONLY_NOTE;
  const web = field.on('web')!;
  const names = web.alternatives.filter((name) => !field.alternatives.includes(name));
  const fallback = JSON.stringify(web.writtenDefault);
  const changes = [
    outline(web, 'web') !== outline(field, 'fa') && `takes \`${outline(web, 'web')}\``,
    names.length > 0 && `is also called \`${names.join('`, `')}\``,
    fallback !== JSON.stringify(field.writtenDefault) && `is \`${fallback}\` by default`,
  ].filter(Boolean);
  const prose = web.description === field.description ? '' : web.description;
  if (changes.length === 0) return prose && `On \`web\`: ${prose}`;
  return `On \`web\` it ${changes.join(' and ')}. ${prose}`;
}

/** What a prop is for, and how the targets differ in it. */
export const describeProp = (field: Prop<unknown>) =>
  `${field.description} ${webNote(field)}`.trim();

/** The props of both targets. */
export const propRows = (fields: Fields, namesShared = false): PropRow[] =>
  Object.entries(fields).map(([name, field]) => ({
    name,
    alternatives: field.alternatives,
    kind: field.on('web')!.kind,
    type: typeName(field.kind, field.isWebOnly ? 'web' : 'fa', namesShared),
    default: JSON.stringify(field.writtenDefault) ?? '',
    description: describeProp(field),
  }));
