import type { NodeCommand } from '@fa-widget/core';
import type { VoxelCamera, VoxelCommand, VoxelMesh } from '@fa-widget/tree';

export interface VoxelWorld {
  chunks: Map<number, VoxelMesh>;
  camera?: VoxelCamera;
}

/** The voxel worlds of one tree. They outlive the nodes that show them. */
export class VoxelRegistry {
  readonly byId = new Map<string, VoxelWorld>();
  /** Each is called after every command. */
  readonly watchers = new Set<() => void>();

  apply(given: NodeCommand): undefined {
    const { command, args } = given as NodeCommand & VoxelCommand;
    const world: VoxelWorld = this.byId.get(given.nodeId) ?? { chunks: new Map() };
    this.byId.set(given.nodeId, world);
    if (command === 'camera') world.camera = args[0];
    else if (args[1]) world.chunks.set(args[0], args[1]);
    else world.chunks.delete(args[0]);
    for (const watcher of this.watchers) watcher();
  }

  clear() {
    this.byId.clear();
    for (const watcher of this.watchers) watcher();
  }
}
