import type { NodeDeclaration } from '../declare-node.ts';
import { nodeGroups, type NodeType } from '../nodes/index.ts';
import { commonProps } from '../props/common.ts';
import { ICON_NAMES } from '../props/icon.ts';
import type { Fields, Kind, Prop } from '../props/prop.ts';
import { NODE_SUMMARIES } from './node-summaries.ts';
import { describeProp, WEB_ONLY_NOTE } from './prop-rows.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

const HEADER = '// Generated from the node declarations by `npm run generate`.\n';

const SIMPLE = {
  number: 'number',
  strictNumber: 'number',
  boolean: 'boolean',
  looseBoolean: 'boolean',
  string: 'string',
  text: 'string | number',
  event: 'shared.Handler',
  object: 'object',
  color: 'shared.Color',
  insets: 'shared.Insets',
  radius: 'number | number[]',
  icon: 'shared.IconName',
  node: 'shared.Child',
  json: 'unknown',
};

/** `jsr.view` takes it out of the tree, so no node declares it. */
const BIND =
  '/** In `jsr.view`, the key of the state that a control shows and sets, or a path to it. */ bind?: string | (string | number)[];';

const union = (options: readonly string[]) => options.map((option) => `'${option}'`).join(' | ');
const capitalised = (name: string) =>
  name.replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase());

/** An object kept in a variable has its strings widened, so a choice inside one takes any string. */
function spelledOut(kind: Kind, isNested: boolean): string {
  switch (kind.is) {
    case 'choice':
      return union(kind.options) + (isNested ? ' | (string & {})' : '');
    case 'either':
      return kind.options.map((option) => typeOf(option, isNested)).join(' | ');
    case 'list':
      return `(${typeOf(kind.item, isNested)})[]`;
    case 'shape':
      return `{ ${members(kind.fields, true).join(' ')} }`;
    default:
      return SIMPLE[kind.is];
  }
}

/** A prop's type on `web`, which has the most. Its comment says what `fa` lacks of that. */
function typeOf(field: Prop<unknown>, isNested: boolean) {
  const { kind } = field.on('web')!;
  const name = SHARED_KINDS.get(kind);
  if (!name) return spelledOut(kind, isNested);
  return `shared.${name}${isNested && kind.is === 'choice' ? ' | (string & {})' : ''}`;
}

function docOf(field: Prop<unknown>) {
  const { writtenDefault } = field;
  const fallback =
    writtenDefault === undefined ? '' : `Default: ${JSON.stringify(writtenDefault)}.`;
  const text = `${describeProp(field)} ${fallback}`.trim();
  return text && `/** ${text} */ `;
}

function members(fields: Fields, isNested: boolean, areWebOnly = false) {
  const named = new Set(Object.keys(fields));
  return Object.entries(fields).flatMap(([key, field]) => {
    const others = field
      .on('web')!
      .alternatives.filter((name) => !named.has(name) && named.add(name));
    const onWeb = typeOf(field, isNested);
    const type = `${areWebOnly || field.isWebOnly ? `shared.OnWeb<${onWeb}>` : onWeb} | null`;
    const same = others.map((name) => ` /** The same as \`${key}\`. */ ${name}?: ${type};`);
    return `${docOf(field)}${key}?: ${type};${same.join('')}`;
  });
}

const block = (lines: string[]) => `{\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;

function nodeInterface([type, { props, common, webOnly }]: [NodeType, NodeDeclaration]) {
  const replaced = Object.keys(commonProps).filter((name) => !(name in common));
  const base = replaced.length ? `Omit<shared.AnyNode, ${union(replaced)}>` : 'shared.AnyNode';
  const body = block([
    `/** ${NODE_SUMMARIES[type]}${webOnly ? ` ${WEB_ONLY_NOTE}` : ''} */ type: '${type}';`,
    ...members(props, false, webOnly),
  ]);
  return `interface ${capitalised(type)}Node extends ${base} ${body}`;
}

function groupFile(group: string, nodes: object) {
  const entries = Object.entries(nodes) as [NodeType, NodeDeclaration][];
  const names = entries.map(([type]) => `${capitalised(type)}Node`).join(' | ');
  return `${HEADER}import type * as shared from './shared.ts';

export type ${capitalised(group)}Nodes = ${names};

${entries.map(nodeInterface).join('')}`;
}

function sharedFile() {
  const groups = Object.keys(nodeGroups);
  const imports = groups.map(
    (group) => `import type { ${capitalised(group)}Nodes } from './${group}.ts';`,
  );
  const kinds = [...SHARED_KINDS].map(
    ([kind, name]) =>
      `export type ${name} = ${kind.is === 'shape' ? block(members(kind.fields, true)) : `${spelledOut(kind, false)};\n`}`,
  );
  return `${HEADER}${imports.join('\n')}

/** A node of any type. Write \`@returns {WidgetNode}\` on a function to have its nodes checked. */
export type WidgetNode = ${groups.map((group) => `${capitalised(group)}Nodes`).join(' | ')} | ComponentNodes;

declare global {
  /** The props of an embedder's own components, by node type. Their typings add to it. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface FaWidgetComponents {}
  /** \`fa-widget types --target fa\` adds the key \`fa\`. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface FaWidgetTarget {}
}

/** A prop that Fa does not have. The text is what an editor then gives as the reason. */
export type OnWeb<T> = 'fa' extends keyof FaWidgetTarget ? 'only on the web target' : T;

type ComponentNodes = { [T in keyof FaWidgetComponents]: { type: T } & FaWidgetComponents[T] & Omit<AnyNode, keyof FaWidgetComponents[T]> }[keyof FaWidgetComponents];

/** JavaScript widens \`type\` to a string in a node that is not written in place. It goes unchecked. */
export type Child = WidgetNode | { type: string } | { positioned: object; child: Child } | null | undefined | false;

/** \`#RGB\`, \`#RRGGBB\`, \`#AARRGGBB\` with the alpha first, or a Material name such as \`teal\`. */
export type Color = string;

/** An action id for \`jsr.onEvent\`, or in \`jsr.view\` a function that gets the payload. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a widget is plain JavaScript
export type Handler = string | ((payload: Record<string, any>) => unknown);

/** One number, \`[left, top, right, bottom]\`, or an object. */
export type Insets = number | number[] | { left?: number; top?: number; right?: number; bottom?: number };

export type IconName = ${union(ICON_NAMES)} | (string & {});

${kinds.join('')}
export interface AnyNode ${block([...members(commonProps, false), BIND])}`.replace(
    /\bshared\./g,
    '',
  );
}

/** TypeScript modules, by file name, that type every node as an author writes it. */
export const nodeTypings = (): Record<string, string> => ({
  'shared.ts': sharedFile(),
  ...Object.fromEntries(
    Object.entries(nodeGroups).map(([group, nodes]) => [`${group}.ts`, groupFile(group, nodes)]),
  ),
});
