/** An instruction to a node whose content is not in the tree, such as a 3D scene. */
export interface NodeCommand {
  /** The node's type, such as `scene3d`. */
  node: string;
  /** The `id` prop of the nodes that show the outcome. They may enter the tree later. */
  nodeId: string;
  command: string;
  args: unknown[];
}
