import { defaultStrings } from '../../packages/elements/src/strings.ts';
import { graphicsStrings } from '../../packages/renderer/src/nodes/graphics/strings.ts';
import { inputStrings } from '../../packages/renderer/src/nodes/input/strings.ts';
import { materialStrings } from '../../packages/renderer/src/nodes/material/strings.ts';
import { mediaStrings } from '../../packages/renderer/src/nodes/media/strings.ts';
import { TREE_STRINGS } from '../../packages/renderer/src/strings.ts';

export const englishStrings = { ...defaultStrings, tree: TREE_STRINGS };

/** Each string or function by its path, such as `approvalTier.read`. */
export const flatten = (strings, prefix = '') =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === 'object' ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

export const parametersOf = (write) => /^\((.*?)\)/s.exec(String(write))[1].match(/\w+/g);

function row([path, value]) {
  if (typeof value === 'string') return `| \`${path}\` | ${value} |`;
  const names = parametersOf(value);
  return `| \`${path}(${names.join(', ')})\` | ${value(...names.map((name) => `_${name}_`))} |`;
}

const table = (strings) =>
  ['| Key | English |', '| --- | --- |', ...flatten(strings).map(row)].join('\n');

const FAMILIES = [
  ['Controls', 'A screen reader says these for a control that has no label.', inputStrings],
  [
    'Menus, dialogs and pickers',
    "The names of months and days come from the element's `locale`.",
    materialStrings,
  ],
  [
    'Pictures, markdown, charts and tables',
    'Most describe a drawing to a screen reader.',
    graphicsStrings,
  ],
  [
    'Maps, scenes, clips and pages',
    'These name the players and their buttons, and say why something did not load.',
    mediaStrings,
  ],
];

const general = Object.entries(TREE_STRINGS).filter(([key]) =>
  FAMILIES.every(([, , strings]) => !(key in strings)),
);

export const stringsPage = `<!-- Generated from the code by \`npm run generate\`. -->

# Interface strings

This page lists every word that the elements show or give to a screen reader. An element's \`strings\` property replaces any of them, as [Elements](elements.md#languages) shows. A key with parameters is a function that returns the text. Replace \`permissionLabels\` and \`approvalTier\` as a whole.

## The tile, the prompts and the chat

${table(defaultStrings)}

## Inside a widget

These keys go in \`strings.tree\`, or straight in the \`strings\` of a \`<fa-tree>\`. The first few stand in for a node that could not be drawn or downloaded.

${table(Object.fromEntries(general))}

${FAMILIES.map(([name, about, strings]) => `### ${name}\n\n${about}\n\n${table(strings)}`).join('\n\n')}
`;
