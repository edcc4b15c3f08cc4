import { declareNode } from '../../declare-node.ts';
import { hasSize, sizedOrFilling } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { length, text } from '../../props/scalars.ts';
import type { Vector } from './scene/scene-props.ts';

/** Triangles, counter-clockwise from outside. Each vertex has three coordinates and three colour bytes. */
export interface VoxelMesh {
  origin: Vector;
  positions: Float32Array;
  colors: Uint8Array;
  indices: Uint32Array;
  /** Drawn in front of what lies in the same plane. */
  overlay: boolean;
}

export interface VoxelCamera {
  position: Vector;
  yaw: number;
  pitch: number;
  fov: number;
  light: number;
  /** Red, green and blue, from 0 to 255. */
  sky: Vector;
  fog: [near: number, far: number] | undefined;
  texture: boolean;
}

export const DEFAULT_VOXEL_CAMERA: VoxelCamera = {
  position: [0, 80, 0],
  yaw: 0,
  pitch: -0.6,
  fov: 70,
  light: 1,
  sky: [0x87, 0xce, 0xeb],
  fog: [56, 128],
  texture: false,
};

/** What a `voxel` node is told. It holds numbers only, and the runtime has checked them. */
export type VoxelCommand =
  | { command: 'chunk'; args: [serial: number, mesh?: VoxelMesh] }
  | { command: 'camera'; args: [VoxelCamera] };

export const voxel = declareNode({
  props: {
    id: text.default('default').doc('Of the world that the `voxel.*` host calls build.'),
    width: length,
    height: length,
    color: color.doc('Of the placeholder that is drawn without WebGL.'),
    size: length.default(32).doc("Of the placeholder's icon."),
  },
  keepsSize: hasSize,
  layout: sizedOrFilling,
});
