import { expect, test } from 'vitest';
import { diagnose } from '../../diagnostics/index.ts';
import { applySceneCommand, layOut } from '../../index.ts';
import { SCENE_LIMITS } from './scene/scenes.ts';

function createScene(options) {
  const scenes = new Map();
  const run = (command, ...args) => applySceneCommand(scenes, { sceneId: 's', command, args });
  run('create', options);
  return { scenes, run, scene: scenes.get('s') };
}

test.each([
  [{}, false],
  [{ engine: 'flame' }, true],
  [{ src: 'a.GLB?v=2' }, true],
  [{ model: { src: 'a.gltf' } }, true],
  [{ src: 'a.obj' }, false],
])('create with %j picks the glTF engine: %s', (options, expected) => {
  expect(createScene(options).scene.hasGltfEngine).toBe(expected);
});

test('a transform changes only the parts that it gives and that can be read', () => {
  const { run, scene } = createScene();
  run('addModel', { position: [1, 2, 3], rotation: [4, 5, 6] });
  run('setTransform', 'default', { scale: 2, rotation: 'sideways' });
  run('setTransforms', [null, { modelId: 'absent', position: [0, 0, 0] }]);
  expect([...scene.models.values()]).toMatchObject([
    { primitive: 'cube', position: [1, 2, 3], rotation: [4, 5, 6], scale: [2, 2, 2] },
  ]);
});

test('a command past a limit is refused by the name of the limit', () => {
  const { scenes, run } = createScene();
  expect(run('addModel', { modelId: 'x'.repeat(SCENE_LIMITS.nameLength + 1) })).toBe('nameLength');
  expect(run('addModel', { src: 'x'.repeat(SCENE_LIMITS.sourceLength + 1) })).toBe('sourceLength');
  for (let id = 0; id < SCENE_LIMITS.models; id++) run('addModel', { modelId: id });
  expect([run('addModel', { modelId: 0 }), run('addModel', {})]).toEqual([undefined, 'models']);
  const create = (id) =>
    applySceneCommand(scenes, { sceneId: `${id}`, command: 'create', args: [] });
  const refusals = Array.from({ length: SCENE_LIMITS.scenes }, (_, id) => create(id));
  expect(refusals.filter(Boolean)).toEqual(['scenes']);
});

test.each([
  [{ type: 'map', center: [1, 2] }, 'differs-on-fa', 'center: {lat, lng}'],
  [{ type: 'map', markers: Array(2001).fill({ lat: 0, lng: 0 }) }, 'differs-on-fa', 'leave out'],
  [{ type: 'scene3d', onTap: 'tap' }, 'ignored-prop', 'jsr.scene3d.onTap'],
  [{ type: 'scene3d', meshes: [], models: [] }, 'ignored-prop', 'Remove models'],
  [{ type: 'scene3d', meshes: [{ faces: Array(20_001).fill([0, 1, 2]) }] }, 'differs-on-fa', 'OBJ'],
  [{ type: 'three' }, 'unsupported-node', 'scene3d'],
])('a media node gets diagnostic %#', (node, code, fix) => {
  expect(diagnose(layOut(node))).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
});
