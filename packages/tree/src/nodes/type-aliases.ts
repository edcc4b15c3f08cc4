import { nodeTypes, type NodeType } from './index.ts';

/** Other names for a type. They are drawn here, with a diagnostic, but Fa does not resolve them. */
export const TYPE_ALIASES: Record<string, string> = {
  text: 'label p span',
  column: 'view div fragment',
  container: 'box',
  scroll: 'scrollView singleChildScrollView',
  button: 'elevatedButton',
  image: 'img networkImage',
  textField: 'textInput input',
  listTile: 'listItem',
  linearProgressIndicator: 'progressBar progress linearProgress',
  circularProgressIndicator: 'activityIndicator spinner',
  circleAvatar: 'avatar',
  chip: 'tag',
  dropdown: 'select',
  markdown: 'md',
  scene3d: '3d model3d model glb',
};

const byLowerCase = new Map(
  (Object.keys(nodeTypes) as NodeType[]).flatMap((type) =>
    [type, ...(TYPE_ALIASES[type]?.split(' ') ?? [])].map((name) => [name.toLowerCase(), type]),
  ),
);

export const isNodeType = (type: unknown): type is NodeType =>
  typeof type === 'string' && Object.hasOwn(nodeTypes, type);

/** The type that a name stands for, in any case and with any spaces round it. */
export function resolveType(name: unknown): NodeType | undefined {
  if (isNodeType(name)) return name;
  return typeof name === 'string' ? byLowerCase.get(name.trim().toLowerCase()) : undefined;
}
