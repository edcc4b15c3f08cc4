import { readToolbar } from '@fa-widget/storybook/toolbar';
import { TARGETS } from '@fa-widget/core/target';
import { nodeTypes, type WrittenObject, type NodeType } from '@fa-widget/tree';
import { argTypesOf } from './arg-types.ts';
import { NodeExhibit, type Setting } from './node-exhibit.tsx';

/** The gallery story of a node type. `example` gives its props, which the controls then edit. */
export function nodeStory(type: NodeType, example: WrittenObject, setting: Setting = {}) {
  return {
    args: example,
    argTypes: argTypesOf(nodeTypes[type]),
    parameters: { layout: 'fullscreen' },
    render: (args: WrittenObject, { globals }: { globals: WrittenObject }) => (
      <NodeExhibit
        type={type}
        props={args}
        isDark={globals.theme === 'dark'}
        width={readToolbar(globals).width}
        chosenTarget={TARGETS.find((target) => target === globals.target)}
        hasFaLook={globals.look === 'fa'}
        {...setting}
      />
    ),
    // Axe runs after this, so it sees the nodes whose code is loaded on demand.
    play: async ({ canvasElement }: { canvasElement: HTMLElement }) => {
      await canvasElement.querySelector('fa-tree')?.updateComplete;
    },
  };
}
