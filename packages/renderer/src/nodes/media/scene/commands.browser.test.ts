// @module-tag real-input
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';
import { mouse } from '../../../test/mouse.ts';
import { codes, eventually, pixel } from '../test/fixtures.ts';
import { CLEAR, GREEN, mountScene, RED } from '../test/mount-scene.ts';

const red = { modelId: 'a', color: '#ff0000', unlit: true };
const green = { modelId: 'b', color: '#00ff00', unlit: true };

function spyOnContexts() {
  const spy = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('commands add, move and remove models', async () => {
  const { run, expectAt } = await mountScene();
  run('addModel', red);
  await expectAt(100, 100).toEqual(RED);
  run('addModel', { ...green, primitive: 'sphere', position: [0, 0, 2], scale: 0.3 });
  await expectAt(100, 100).toEqual(GREEN);
  run('setTransform', 'b', { position: [1.5, 0, 2] });
  await expectAt(165, 100).toEqual(GREEN);
  run('setTransforms', [{ modelId: 'a', scale: [0.2, 3, 0.2], rotation: [0, 0, 90] }]);
  await expectAt(20, 100).toEqual(RED);
  await expectAt(100, 80).toEqual(CLEAR);
  run('removeModel', 'a');
  await expectAt(20, 100).toEqual(CLEAR);
  run('destroy');
  await expectAt(165, 100).toEqual(CLEAR);
});

test('setCamera and setLight change the view; the torus lies flat', async () => {
  const { run, expectAt } = await mountScene();
  run('addModel', { ...red, primitive: 'torus' });
  await expectAt(100, 100).toEqual(RED);
  run('setCamera', { position: [0, 6, 0], up: [0, 0, -1] });
  await expectAt(100, 100).toEqual(CLEAR);
  await expectAt(100, 129).toEqual(RED);
  run('setCamera', { zoom: 2 });
  await expectAt(100, 158).toEqual(RED);
  run('addModel', { modelId: 'a', primitive: 'city', color: '#ffffff' });
  run('setLight', { color: '#00ff00', ambient: 1, diffuse: 0, specular: 0 });
  await expectAt(100, 100).toEqual(GREEN);
});

test('a spin runs until it is stopped', async () => {
  const { run, picture, expectAt } = await mountScene();
  run('addModel', red);
  await expectAt(100, 100).toEqual(RED);
  const still = await picture();
  run('playAnimation', 'a', { axis: 'z', speed: 0.13 });
  await eventually(picture).not.toBe(still);
  run('stopAnimation', 'a');
  expect(await picture()).toBe(await picture());
});

test('commands wait for their node, and one before create is reported', async () => {
  const tree = await mountTree({ type: 'text', data: 'Loading' });
  for (const [command, ...args] of [['addModel', green], ['create'], ['addModel', red]]) {
    tree.element.sceneCommand({ sceneId: 'default', command, args });
  }
  await tree.update({ type: 'scene3d' });
  await eventually(() => pixel(tree.at(), 200, 150)).toEqual(RED);
  expect(codes(tree)).toEqual(['scene-command-ignored']);
});

test('a tap names the nearest model and the point on it', async () => {
  const scene = await mountScene();
  scene.run('addModel', { ...green, position: [0, 0, -3] });
  scene.run('addModel', red);
  await scene.expectAt(100, 100).toEqual(RED);
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  await mouse.click(scene.at(), 100, 100);
  await mouse.click(scene.at(), 5, 5);
  const hit = { sceneId: 's', modelId: 'a', point: [0, 0, 1].map((n) => expect.closeTo(n, 1)) };
  expect(scene.taps).toEqual([hit, hit, { sceneId: 's', modelId: null }]);
});

test('a drag orbits without tapping, and a re-render does not undo it', async () => {
  const camera = { position: [0, 0, 6] };
  const scene = await mountScene({ camera });
  const quarterTurn = async () => {
    await mouse.move(scene.at(), 120, 20);
    await mouse.down();
    await mouse.move(scene.at(), 70, 20, 2);
    await mouse.up();
  };
  scene.run('addModel', red);
  scene.run('addModel', { ...green, position: [2, 0, 0], scale: 0.3 });
  await scene.expectAt(100, 100).toEqual(RED);
  await quarterTurn();
  await scene.expectAt(100, 100).toEqual(GREEN);
  expect(scene.taps).toEqual([]);
  const orbited = await scene.picture();
  await scene.change({ camera: { ...camera }, interactive: false });
  await quarterTurn();
  expect(await scene.picture()).toBe(orbited);
  scene.run('setCamera', camera);
  await scene.expectAt(100, 100).toEqual(RED);
});

test('the keys and the wheel orbit and zoom', async () => {
  const scene = await mountScene();
  scene.run('addModel', red);
  scene.run('addModel', { ...green, position: [2, 0, 0], scale: 0.3 });
  await scene.expectAt(100, 100).toEqual(RED);
  await scene.expectAt(100, 50).toEqual(CLEAR);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft>6/}');
  await scene.expectAt(100, 100).toEqual(GREEN);
  await userEvent.keyboard('+++');
  await scene.expectAt(100, 50).toEqual(RED);
  await mouse.move(scene.at(), 100, 100);
  await mouse.wheel(0, 2000);
  await scene.expectAt(100, 50).toEqual(CLEAR);
});

test('twenty scenes share one WebGL context, which goes with the last of them', async () => {
  const spy = spyOnContexts();
  const contexts = () =>
    spy.mock.results
      .map(({ value }) => value)
      .filter((each) => each instanceof WebGL2RenderingContext);
  const scenes = (count) => ({
    type: 'wrap',
    children: Array.from({ length: count }, (_, index) => ({
      type: 'scene3d',
      width: 40 + index,
      height: 60 - index,
      models: [index % 2 ? green : red],
    })),
  });
  const tree = await mountTree(scenes(20));
  await eventually(() => pixel(tree.at('.children[19]'), 30, 20)).toEqual(GREEN);
  expect(pixel(tree.at('.children[0]'), 20, 30)).toEqual(RED);
  await tree.update(scenes(1));
  expect(contexts().map((context) => context.isContextLost())).toEqual([false]);
  await tree.update({ type: 'wrap', children: [{ type: 'scene3d', meshes: [] }] });
  expect(contexts().map((context) => context.isContextLost())).toEqual([true]);
});

test('a scene that is moved in the page is drawn again', async () => {
  const { element, run, expectAt } = await mountScene({ models: [red] });
  await expectAt(100, 100).toEqual(RED);
  element.remove();
  document.body.append(element);
  run('addModel', { ...green, position: [2, 0, 0], scale: 0.3 });
  await expectAt(158, 100).toEqual(GREEN);
  await expectAt(100, 100).toEqual(RED);
});

test('without WebGL, a placeholder says why', async () => {
  spyOnContexts().mockReturnValue(null);
  const scene = await mountScene();
  expect(scene.at().textContent).toContain('needs WebGL');
  expect(codes(scene)).toEqual(['unsupported-node']);
});
