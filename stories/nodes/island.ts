import type { NodeCommand } from '@fa-widget/core';
import { Worlds } from '@fa-widget/runtime/voxel';

const SIDE = 24;
const HEIGHT = 8;

const PALETTE = {
  1: ['#3b82f6', '#3f87f8', '#3779e8', '#4a90fa'],
  2: ['#e9d8a6', '#e3d09a', '#efdfb0', '#dfcb92'],
  3: { top: ['#5aa843', '#62b24a', '#529c3c', '#69b851'], side: ['#8a5a33', '#7d512d'] },
};

function blockAt(index: number) {
  const [x, z, y] = [index % SIDE, Math.floor(index / SIDE) % SIDE, Math.floor(index / SIDE ** 2)];
  const ground = 7 - Math.hypot(x - 12, z - 12) * 0.7 + Math.sin(x / 2) * Math.cos(z / 3);
  if (y > ground) return y === 0 ? 1 : 0;
  return y < 2 ? 2 : 3;
}

/** What a `voxel` node is told when a widget uploads an island and looks at it. */
export function islandCommands() {
  const commands: NodeCommand[] = [];
  const worlds = new Worlds(
    (nodeId, command) => commands.push({ node: 'voxel', nodeId, ...command }),
    console.error,
  );
  const blocks = Uint8Array.from({ length: SIDE * HEIGHT * SIDE }, (_, index) => blockAt(index));
  worlds.answer('blocks', { key: '0,0', size: [SIDE, HEIGHT, SIDE], blocks, palette: PALETTE });
  worlds.answer('camera', { position: [27, 15, 27], yaw: Math.PI / 4, fov: 55, texture: true });
  return commands;
}
