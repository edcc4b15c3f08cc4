import type { Target } from '@fa-widget/core/target';
import type { Components } from '../nodes/component.ts';
import { vocabularyOf } from '../nodes/vocabulary.ts';
import { commonProps } from '../props/common.ts';
import { FULL_SIZE } from '../props/geometry.ts';
import { ICON_NAMES } from '../props/icon.ts';
import { fieldsOn, type Fields } from '../props/prop.ts';
import { componentDigest } from './component-typings.ts';
import { typeName } from './prop-rows.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

const tight = (type: string) => type.replaceAll(' | ', '|').replaceAll(', ', ',');

/** `three` is a placeholder, `voxel` needs a manual, and on `web` a `chart` does all that an `flChart` does. */
const LEFT_OUT: Record<Target, string[]> = {
  fa: ['three', 'voxel'],
  web: ['three', 'voxel', 'flChart'],
};

/** A type this long is spelled out once, however many props take it. */
const LONG_TYPE = 30;
/** With fewer props than this, a node is shorter to repeat than to refer to. */
const MANY_PROPS = 5;

/**
 * A model writes `disabled` from habit, as it does `'100%'`, and need not be taught it. A view's
 * handlers and state do the work of `payload` and `storageKey`, and the rest are too rarely needed
 * to be worth their tokens.
 */
const UNSAID: Record<Target, string[]> = {
  fa: ['disabled'],
  web: [
    'disabled',
    'payload',
    'storageKey',
    'physics',
    'textBaseline',
    'filterQuality',
    'fontStyle',
    'lineHeightPx',
    'textShadows',
    'shrinkExtent',
    'engine',
    'fullscreenButton',
    'onTapCancel',
    'onLongPressStart',
    'onLongPressMoveUpdate',
    'onLongPressEnd',
    'onLongPressUp',
    'onLongPressCancel',
    'endIndent',
    'divisions',
    'runSpacing',
    'onSort',
    'hiddenSeries',
    'onHideSeries',
    'clip',
    'transform',
  ],
};

/** Where a prop has several names, the one that the guide's samples use. */
const TAUGHT: Record<Target, Record<string, string>> = {
  fa: {},
  web: { spacing: 'gap', initialValue: 'value' },
};

/** A prop, with a type wherever its name does not give that away. An event's is its payload. */
interface Entry {
  name: string;
  type: string | undefined;
}

const entriesOf = (fields: Fields, target: Target): Entry[] =>
  Object.entries(fieldsOn(fields, target))
    .filter(([name]) => !UNSAID[target].includes(name))
    .map(([own, { kind, description, alternatives }]) => {
      const name = alternatives.find((other) => TAUGHT[target][own] === other) ?? own;
      const type = tight(typeName(kind, target, true)).replace(`|${FULL_SIZE}`, '');
      const payload = /^Sends (\{(?!value\b).*?\})/.exec(description)?.[1];
      if (kind.is === 'event' && payload)
        return { name: `${name}(${tight(payload)})`, type: undefined };
      return { name, type: /[A-Z{|]/.test(type) ? type : undefined };
    });

/** Names each long type that recurs after the first prop that takes it: `Curve`, `Fit`. */
function namesForRepeats(entries: Entry[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { name, type } of entries) {
    if (!type || type.length < LONG_TYPE || names.has(type)) continue;
    const title = name[0]!.toUpperCase() + name.slice(1);
    const isFree = ![...names.values(), ...SHARED_KINDS.values()].includes(title);
    if (isFree && entries.filter((entry) => entry.type === type).length > 1) names.set(type, title);
  }
  return names;
}

const has = (entries: Entry[], { name, type }: Entry) =>
  entries.some((entry) => entry.name === name && entry.type === type);

/** The largest earlier node whose props this one has too. */
const baseOf = (entries: Entry[], earlier: { type: string; entries: Entry[] }[]) =>
  earlier
    .filter(
      (node) =>
        node.entries.length >= MANY_PROPS && node.entries.every((entry) => has(entries, entry)),
    )
    .sort((a, b) => b.entries.length - a.entries.length)[0];

/** Every node of a target with its props, in as few words as a model needs. */
export function nodeDigest({
  target = 'fa',
  components = {},
}: { target?: Target; components?: Components } = {}) {
  const nodes = [...vocabularyOf(target).types]
    .filter(([type]) => !LEFT_OUT[target].includes(type))
    .map(([type, { props }]) => ({ type, entries: entriesOf(props, target) }));
  const names = namesForRepeats(nodes.flatMap(({ entries }) => entries));
  const written = (entries: Entry[]) =>
    entries.map(({ name, type }) => (type ? `${name}:${names.get(type) ?? type}` : name)).join(' ');
  const isUsed = (name: string) =>
    nodes.some(({ entries }) => entries.some(({ type }) => type?.includes(name)));

  return [
    ...nodes.map(({ type, entries }, index) => {
      const base = baseOf(entries, nodes.slice(0, index));
      const own = written(entries.filter((entry) => !base || !has(base.entries, entry)));
      return `${type}: ${base ? `as ${base.type}${own && ', and '}` : ''}${own}`;
    }),
    ...componentDigest(components),
    `Any node: ${written(entriesOf(commonProps, target))}`,
    ...[...SHARED_KINDS]
      .filter(([, name]) => isUsed(name))
      .map(
        ([kind, name]) =>
          `${name}: ${kind.is === 'shape' ? written(entriesOf(kind.fields, target)) : tight(typeName(kind, target))}`,
      ),
    ...[...names].map(([type, name]) => `${name}: ${type}`),
    target === 'web'
      ? 'Icons: any Material icon, such as shopping_cart'
      : `Icons (no others exist): ${ICON_NAMES.join(' ')}`,
  ].join('\n');
}
