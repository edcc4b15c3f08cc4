import fc from 'fast-check';
import { commonProps, ICON_NAMES, nodeTypes } from '../index.ts';

const junk = fc.jsonValue({ maxDepth: 2 });
const size = fc.oneof(
  fc.integer({ min: 0, max: 300 }),
  fc.constantFrom(0, 0.5, 1, 2, -5, 1e9, 1e-9),
);
const word = fc.constantFrom(
  '',
  'a',
  'b',
  'Two words',
  '<b>&amp;',
  'مرحبا',
  '2026-03-04',
  '09:30',
  'M0 0L9 9',
);

/** Mostly what the kind asks for, and now and then any JSON. */
function valueOf(kind, node) {
  const fitting = () => {
    switch (kind.is) {
      case 'number':
      case 'strictNumber':
        return size;
      case 'boolean':
      case 'looseBoolean':
        return fc.boolean();
      case 'color':
        return fc.constantFrom('red', '#80112233', '#abc');
      case 'insets':
      case 'radius':
        return fc.oneof(size, fc.array(size, { minLength: 4, maxLength: 4 }));
      case 'icon':
        return fc.constantFrom(...ICON_NAMES.slice(0, 3), '🌧', 'none');
      case 'node':
        return node;
      case 'choice':
        return fc.constantFrom(...kind.options);
      case 'list':
        return fc.array(valueOf(kind.item.kind, node), { maxLength: 3 });
      case 'shape':
        return fieldsOf(kind.fields, node);
      case 'either':
        return fc.oneof(...kind.options.map((option) => valueOf(option.kind, node)));
      default:
        return word;
    }
  };
  return fc.oneof({ arbitrary: fitting(), weight: 12 }, junk);
}

function fieldsOf(fields, node) {
  const entries = Object.entries(fields).map(([name, { kind }]) => [name, valueOf(kind, node)]);
  return fc.record(Object.fromEntries(entries), { requiredKeys: [] });
}

const nodeOf = (type, child) =>
  fc
    .tuple(
      fieldsOf(nodeTypes[type].props, child),
      fc.oneof({ arbitrary: fc.constant({}), weight: 4 }, fieldsOf(commonProps, child)),
    )
    .map(([own, common]) => ({ ...common, ...own, type }));

function treeOf(types, depth) {
  const child =
    depth === 0 ? fc.constant({ type: 'text', data: 'leaf' }) : treeOf(types, depth - 1);
  return fc.oneof(...types.map((type) => nodeOf(type, child)));
}

/** Trees of the given types, made from their declarations. */
export const arbitraryTree = (types = Object.keys(nodeTypes)) => treeOf(types, 2);

/** Two trees whose roots are of one type, so that the second is drawn over the first one's DOM. */
export function arbitraryPair(types) {
  const child = treeOf(types, 1);
  return fc.oneof(...types.map((type) => fc.tuple(nodeOf(type, child), nodeOf(type, child))));
}
