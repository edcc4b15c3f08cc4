import { ICON_NAMES, type Kind, type NodeDeclaration } from '@fa-widget/tree';
import { propRows } from '@fa-widget/tree/authoring';
import type { ArgTypes } from '@storybook/react-vite';

function controlFor(kind: Kind): ArgTypes[string] {
  switch (kind.is) {
    case 'number':
    case 'strictNumber':
      return { control: 'number' };
    case 'boolean':
    case 'looseBoolean':
      return { control: 'boolean' };
    // Storybook's colour picker writes rgba(), which Fa does not read.
    case 'color':
    case 'string':
    case 'text':
    case 'event':
      return { control: 'text' };
    case 'icon':
      return { control: 'select', options: ICON_NAMES };
    case 'choice':
      return { control: 'select', options: kind.options };
    default:
      return { control: 'object' };
  }
}

/** A control for each prop that a node declares. */
export function argTypesOf({ props, common }: NodeDeclaration): ArgTypes {
  const fields = { ...props, ...common };
  const rows = propRows(fields);
  const categoryOf = (name: string) =>
    fields[name]?.isWebOnly ? 'Web only' : name in common ? 'On any node' : undefined;
  return Object.fromEntries(
    rows.map((row) => [
      row.name,
      {
        ...controlFor(row.kind),
        description: row.description,
        table: {
          category: categoryOf(row.name),
          type: { summary: row.type },
          defaultValue: { summary: row.default || undefined },
        },
      },
    ]),
  );
}
