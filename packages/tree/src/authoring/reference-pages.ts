import type { NodeDeclaration } from '../declare-node.ts';
import { nodeGroups, type NodeType } from '../nodes/index.ts';
import { NAMED_COLORS } from '../props/color.ts';
import { commonProps } from '../props/common.ts';
import { ICON_NAMES } from '../props/icon.ts';
import { namesOf, optionsOn, type Fields, type Kind } from '../props/prop.ts';
import { NODE_SUMMARIES, WEB_SUMMARIES } from './node-summaries.ts';
import { propRows, typeName, WEB_ONLY_NOTE } from './prop-rows.ts';
import { SHARED_KINDS } from './shared-kinds.ts';

const HEADER = '<!-- Generated from the node declarations by `npm run generate`. -->\n';

const code = (text: string) => (text ? `\`${text.replaceAll('|', '\\|')}\`` : '');
const codes = (names: Iterable<string>) => [...names].map(code).join(', ');

/** The fields of the object that a prop holds, alone or in an array, unless it has its own section. */
function innerFields(kind: Kind): Fields {
  if (SHARED_KINDS.has(kind)) return {};
  if (kind.is === 'list') return innerFields(kind.item.on('web')!.kind);
  if (kind.is === 'either')
    return Object.assign(
      {},
      ...optionsOn(kind.options, 'web').map(({ kind }) => innerFields(kind)),
    ) as Fields;
  return kind.is === 'shape' ? kind.fields : {};
}

function rows(fields: Fields, prefix = ''): string[] {
  return propRows(fields, true).flatMap((row) => {
    const names = codes([prefix + row.name, ...row.alternatives]);
    const type = code(row.type.replace(/\{.*?\}/g, 'object'));
    const line = `| ${names} | ${type} | ${code(row.default)} | ${row.description.replaceAll('|', '\\|')} |`;
    return [line, ...rows(innerFields(row.kind), `${prefix}${row.name}.`)];
  });
}

const table = (fields: Fields) =>
  Object.keys(fields).length === 0
    ? ''
    : `\n| Prop | Type | Default | Notes |\n| --- | --- | --- | --- |\n${rows(fields).join('\n')}\n`;

function section([type, { props, ignored = {}, webOnly }]: [NodeType, NodeDeclaration]) {
  const added = Object.entries(props).flatMap(([key, field]) => namesOf(key, field.on('web')!));
  const unread = Object.keys(ignored).filter((name) => !added.includes(name));
  const note = unread.length > 0 ? `\nNot read: ${codes(unread)}.\n` : '';
  const onWeb = WEB_SUMMARIES[type];
  const target = webOnly ? ` ${WEB_ONLY_NOTE}` : onWeb ? ` On \`web\`: ${onWeb}` : '';
  return `\n## ${type}\n\n${NODE_SUMMARIES[type]}${target}\n${table(props)}${note}`;
}

function groupPage(group: string, nodes: object) {
  const sections = (Object.entries(nodes) as [NodeType, NodeDeclaration][]).map(section);
  return `${HEADER}
# Nodes: ${group}

Value formats and the layout rules are in [Nodes](../nodes.md); shared props and objects in [common](common.md). Where a prop has several names, the first that is set counts.
${sections.join('')}`;
}

function commonPage() {
  const kinds = [...SHARED_KINDS].map(
    ([kind, name]) =>
      `\n## ${name}\n${kind.is === 'shape' ? table(kind.fields) : `\n${codes(typeName(kind, 'fa').split(' | '))}\n`}`,
  );
  return `${HEADER}
# Nodes: what they share

## Props of any node
${table(commonProps)}${kinds.join('')}
## Icons

The \`web\` target has every icon of Google's Material Icons by its name, such as \`shopping_cart\`. Fa has these:

${codes(ICON_NAMES)}

## Colour names

${codes(NAMED_COLORS.keys())}
`;
}

/** The node reference as Markdown pages, by file name. */
export const referencePages = (): Record<string, string> => ({
  'common.md': commonPage(),
  ...Object.fromEntries(
    Object.entries(nodeGroups).map(([group, nodes]) => [`${group}.md`, groupPage(group, nodes)]),
  ),
});
