import type { NodeCommand } from '@fa-widget/core';
import type { Diagnostic } from '@fa-widget/tree';
import { SceneRegistry } from './media/scene/scene-registry.ts';
import { VoxelRegistry } from './media/voxel/voxel-registry.ts';

/** Keeps what the commands to one type of node amount to, whether or not such a node is drawn. */
interface CommandReceiver {
  /** Gives a diagnostic if the author should hear that the command did nothing. */
  apply(command: NodeCommand): Diagnostic | undefined;
  clear(): void;
}

/** One tree's receivers, by node type. A view finds its own in `stage.receivers`. */
export const createReceivers = () =>
  ({ scene3d: new SceneRegistry(), voxel: new VoxelRegistry() }) satisfies Record<
    string,
    CommandReceiver
  >;

export type Receivers = ReturnType<typeof createReceivers>;
