// @module-tag real-input
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';
import { mouse } from '../../../test/mouse.ts';
import { eventually, pixel } from '../test/fixtures.ts';

const triangle = (z, color) => ({
  vertices: [
    [-1, -1, z],
    [1, -1, z],
    [0, 1, z],
  ],
  faces: [
    [0, 1, 2],
    [0, 1, 9],
  ],
  color,
});

test('meshes fill the largest square, the nearest on top, shaded by the light', async () => {
  const meshes = [triangle(0.5, '#ff0000'), triangle(0, '#00ff00'), triangle(3.19, '#0000ff'), 7];
  const tree = await mountTree({ type: 'scene3d', meshes, light: [0, 0, -1] });
  expect(tree.rect()).toEqual([50, 0, 300, 300]);
  await eventually(() => pixel(tree.at(), 150, 150)).toEqual([255, 0, 0, 255]);
  expect(pixel(tree.at(), 5, 5)[3]).toBe(0);

  await tree.update({ type: 'scene3d', meshes, light: { direction: [1, 0, 0] } });
  await eventually(() => pixel(tree.at(), 150, 150)).toEqual([89, 0, 0, 255]);
  await tree.update({ type: 'scene3d', meshes, light: [0, 0, 1], rotation: { y: 180 } });
  await eventually(() => pixel(tree.at(), 150, 150)).toEqual([0, 255, 0, 255]);
});

test('rotation turns about x, then y, then z, by the right hand', async () => {
  const sliver = {
    vertices: [
      [0, 0, 0],
      [0.3, 1, 0],
      [-0.3, 1, 0],
    ],
    faces: [[0, 1, 2]],
  };
  const tree = await mountTree({ type: 'scene3d', meshes: [sliver], rotation: { z: 90 } });
  await eventually(() => pixel(tree.at(), 90, 150)[3]).toBe(255);
  const camera = { position: [0, 3.2, 0] };
  await tree.update({ type: 'scene3d', meshes: [sliver], camera, rotation: { x: 90, y: 90 } });
  await eventually(() => pixel(tree.at(), 210, 150)[3]).toBe(255);
});

test('a tap on meshes sends its point, and the keyboard the centre', async () => {
  const tree = await mountTree({
    type: 'scene3d',
    meshes: [],
    width: 200,
    height: 100,
    onTap: 'tap',
  });
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  await mouse.click(tree.at(), 30, 40);
  expect(tree.actions).toEqual([
    ['tap', { x: 100, y: 50 }],
    ['tap', { x: 30, y: 40 }],
  ]);
});
