import * as fallbacks from './fallbacks.ts';
import { graphicsNodes } from './graphics/index.ts';
import { inputNodes } from './input/index.ts';
import { layoutNodes } from './layout/index.ts';
import { materialNodes } from './material/index.ts';
import { mediaNodes } from './media/index.ts';

export const nodeGroups = {
  layout: layoutNodes,
  input: inputNodes,
  material: materialNodes,
  graphics: graphicsNodes,
  media: mediaNodes,
};

/** Every node type that a widget can use. */
export const nodeTypes = {
  ...layoutNodes,
  ...inputNodes,
  ...materialNodes,
  ...graphicsNodes,
  ...mediaNodes,
};
export type NodeType = keyof typeof nodeTypes;

/** Those, and what is drawn for a node without a known type. */
export const drawnNodes = { ...nodeTypes, unknown: fallbacks.unknown, pinned: fallbacks.pinned };
export type DrawnType = keyof typeof drawnNodes;
