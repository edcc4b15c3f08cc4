import { nodeTypes, type JsonObject, type NodeType } from '@fa-widget/tree';
import type { StoryObj } from '@storybook/react-vite';
import { argTypesOf } from './arg-types.ts';
import { NodeExhibit, type Setting } from './node-exhibit.tsx';

/** The gallery story of a node type. `example` gives its props, which the controls then edit. */
export function nodeStory(
  type: NodeType,
  example: JsonObject,
  setting: Setting = {},
): StoryObj<JsonObject> {
  return {
    args: example,
    argTypes: argTypesOf(nodeTypes[type]),
    parameters: { controls: { expanded: true } },
    render: (args, { globals }) => (
      <NodeExhibit
        type={type}
        props={args}
        isDark={globals.theme === 'dark'}
        look={String(globals.look)}
        {...setting}
      />
    ),
  };
}
