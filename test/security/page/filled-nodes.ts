import { commonProps, nodeTypes } from '@fa-widget/tree';

const PLAIN = {
  number: 20,
  strictNumber: 1,
  boolean: true,
  looseBoolean: true,
  string: 'a',
  text: 'a',
  object: {},
  color: '#336699',
  insets: 2,
  radius: 2,
  icon: 'star',
  event: 'go',
};
const FREE_TEXT = ['string', 'text', 'icon', 'event'];
/** The most forms that one prop takes. */
const FORMS = [0, 1, 2];

/** A value of this kind, with `leaf` for each of its leaves. `form` chooses among alternatives. */
function valueOf(kind, leaf, form) {
  switch (kind.is) {
    case 'list':
      return [0, 1].map((step) => valueOf(kind.item.kind, leaf, form + step));
    case 'shape':
      return fill(kind.fields, leaf, form);
    case 'either':
      return valueOf(kind.options[form % kind.options.length].kind, leaf, form);
    case 'choice':
      return leaf(kind.is, kind.options[form % kind.options.length]);
    case 'node':
      return { type: 'sizedBox', width: 9, height: 9 };
    default:
      if (!(kind.is in PLAIN)) throw new Error(`Add a plain value of the kind "${kind.is}".`);
      return leaf(kind.is, PLAIN[kind.is]);
  }
}

const fill = (fields, leaf, form) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, { kind }]) => [name, valueOf(kind, leaf, form)]),
  );

/** A node of `type` with a plain value in each of its own props. */
export const plainNode = (type) => ({
  ...fill(nodeTypes[type].props, (_kind, value) => value, 0),
  type,
});

/**
 * Nodes of `type` that carry `payload` to every declared prop: each prop alone, since one may hide
 * another, and among plain ones, since one may need another. `inEveryLeaf` also puts it where a
 * number, a colour or a choice belongs.
 */
export function nodesCarrying(payload, type, { inEveryLeaf = false } = {}) {
  const { props } = nodeTypes[type];
  const plain = plainNode(type);
  const inText = (kind, value) => (FREE_TEXT.includes(kind) ? payload : value);
  const leaves = inEveryLeaf ? [inText, () => payload] : [inText];
  const nodes = leaves
    .flatMap((leaf) => FORMS.flatMap((form) => Object.entries(fill(props, leaf, form))))
    .filter(([, value]) => JSON.stringify(value).includes(JSON.stringify(payload)))
    .flatMap(([name, value]) => [
      { [name]: value, type },
      { ...plain, [name]: value, type },
    ]);
  if (inEveryLeaf) nodes.push({ ...plain, ...fill(commonProps, () => payload, 0) });
  return [...new Map(nodes.map((node) => [JSON.stringify(node), node])).values()];
}

export const NODE_TYPES = Object.keys(nodeTypes);

/** A tree that has all these nodes in view at once, so that none is left to load lazily. */
export const piled = (nodes) => ({
  type: 'stack',
  children: nodes.map((child) => ({ type: 'sizedBox', width: 160, height: 100, child })),
});
