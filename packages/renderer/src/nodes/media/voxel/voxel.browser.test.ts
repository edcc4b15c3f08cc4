import { DEFAULT_VOXEL_CAMERA } from '@fa-widget/tree';
import { test } from 'vitest';
import { mountTree } from '../../../test/mount-tree.ts';
import { eventually, pixel } from '../test/fixtures.ts';

const SKY = [135, 206, 235, 255];

/** A wall that faces +z, ten blocks before the origin. */
const wall = (color, overlay = false) => ({
  origin: [0, 0, -10],
  positions: new Float32Array([-3, -3, 0, 3, -3, 0, 0, 3, 0]),
  colors: new Uint8Array([...color, ...color, ...color]),
  indices: new Uint32Array([0, 1, 2]),
  overlay,
});

async function mountWorld() {
  const { element, at } = await mountTree({ type: 'voxel', id: 'w' }, { width: 100, height: 100 });
  const run = (command, ...args) =>
    element.nodeCommand({ node: 'voxel', nodeId: 'w', command, args });
  const look = (changes) =>
    run('camera', { ...DEFAULT_VOXEL_CAMERA, position: [0, 0, 0], pitch: 0, ...changes });
  look();
  run('chunk', 1, wall([200, 0, 0]));
  return {
    element,
    run,
    look,
    expectMiddle: (color) => eventually(() => pixel(at(), 50, 50)).toEqual(color),
  };
}

test('a chunk is drawn in its own colour, under an overlay, until it goes', async () => {
  const { element, run, expectMiddle } = await mountWorld();
  await expectMiddle([200, 0, 0, 255]);
  run('chunk', 2, wall([0, 0, 200], true));
  await expectMiddle([0, 0, 200, 255]);
  run('chunk', 2);
  await expectMiddle([200, 0, 0, 255]);
  element.clearScenes();
  await expectMiddle(SKY);
});

test('the camera turns and dims, fog hides, and a back face is not drawn', async () => {
  const { look, expectMiddle } = await mountWorld();
  look({ position: [10, 0, 0], yaw: Math.PI / 4, light: 0.5 });
  await expectMiddle([100, 0, 0, 255]);
  look({ fog: [1, 5], sky: [0, 9, 0] });
  await expectMiddle([0, 9, 0, 255]);
  look({ position: [0, 0, -20], yaw: Math.PI });
  await expectMiddle(SKY);
});
