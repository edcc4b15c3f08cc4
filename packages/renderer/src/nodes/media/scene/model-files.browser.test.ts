// @module-tag real-input
import { expect, test, vi } from 'vitest';
import { mouse } from '../../../test/mouse.ts';
import {
  bytesOf,
  codes,
  eventually,
  folder,
  served,
  TRIANGLE_BYTES,
  triangleGltf,
  watchRequests,
} from '../test/fixtures.ts';
import { CLEAR, GREEN, mountScene, RED } from '../test/mount-scene.ts';

const windmill = await bytesOf('windmill.glb');
const OBJ = 'v -2 -2 0\nv 2 -2 0\nv 0 2 0\nf 1 2 3\n';
const show = (src, resources, more) =>
  mountScene({ models: [{ src, unlit: true, color: '#ff0000', ...more }] }, resources);

function greenPng() {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = '#0f0';
  context.fillRect(0, 0, 1, 1);
  return context.canvas.convertToBlob();
}

test.each([
  ['an OBJ', OBJ],
  ['an OBJ saved on Windows', `\uFEFF${OBJ.replaceAll('\n', '\r\n')}`],
  ['a glTF', triangleGltf()],
  ['a glTF with a byte order mark', `\uFEFF\n${triangleGltf()}`],
])('%s is drawn in its colour', async (_, content) => {
  const scene = await show('model', folder({ model: content }));
  await scene.expectAt(100, 100).toEqual(RED);
  expect(scene.diagnostics).toEqual([]);
});

test('a glTF finds its buffer and texture beside itself', async () => {
  const resources = folder({
    'art/a.gltf': triangleGltf({ buffer: 'the%20data.bin', image: 'skins/100%.png' }),
    'art/the data.bin': TRIANGLE_BYTES,
    'art/skins/100%.png': await greenPng(),
  });
  const scene = await show('art/a.gltf', resources, { color: undefined });
  await scene.expectAt(100, 100).toEqual(GREEN);
});

test('transforms on glTF nodes are left out as on Fa, with a diagnostic', async () => {
  const nodes = [{ mesh: 0, translation: [50, 0, 0] }];
  const scene = await show('a.gltf', folder({ 'a.gltf': triangleGltf({ nodes }) }));
  await scene.expectAt(100, 100).toEqual(RED);
  expect(codes(scene)).toEqual(['ignored-prop']);
});

test('a clip plays, holds at `time`, and an unknown one lists the real ones', async () => {
  const scene = await show('mill.glb', folder({ 'mill.glb': windmill }));
  await scene.expectAt(100, 130).not.toEqual(CLEAR);
  const rest = await scene.picture();
  scene.run('playAnimation', 'default', 'Turn');
  await eventually(scene.picture).not.toBe(rest);
  await scene.change({ time: 0.5 });
  const held = await scene.picture();
  expect([await scene.picture(), held === rest]).toEqual([held, false]);
  await scene.change({ time: 0 });
  await eventually(scene.picture).toBe(rest);

  scene.run('playAnimation', 'default', { name: 'turn' });
  await eventually(() => scene.diagnostics.map(({ fix }) => fix)).toEqual(['Play one of: Turn.']);
});

test('each copy of a skinned model has its own pose, and is picked in it', async () => {
  const gltf = JSON.parse(triangleGltf());
  const add = (values, componentType, type, count) => {
    const byteLength = values.byteLength;
    const uri = `data:;base64,${btoa(String.fromCharCode(...new Uint8Array(values.buffer)))}`;
    const buffer = gltf.buffers.push({ uri, byteLength }) - 1;
    const bufferView = gltf.bufferViews.push({ buffer, byteLength }) - 1;
    return gltf.accessors.push({ bufferView, componentType, type, count }) - 1;
  };
  const floats = (values, type, count) => add(new Float32Array(values), 5126, type, count);
  Object.assign(gltf.meshes[0].primitives[0].attributes, {
    JOINTS_0: add(new Uint8Array(12), 5121, 'VEC4', 3),
    WEIGHTS_0: floats(Array(3).fill([1, 0, 0, 0]).flat(), 'VEC4', 3),
  });
  const input = floats([0, 2], 'SCALAR', 2);
  const output = floats([0, 0, 0, 16, 0, 0], 'VEC3', 2);
  const channels = [{ sampler: 0, target: { node: 1, path: 'translation' } }];
  Object.assign(gltf, {
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ mesh: 0, skin: 0 }, { name: 'Hip' }],
    skins: [{ joints: [1] }],
    animations: [{ name: 'Step', samplers: [{ input, output }], channels }],
  });
  const dancer = { src: 'a.gltf', unlit: true, scale: 0.25 };
  const models = [
    { ...dancer, id: 'resting', color: '#ff0000' },
    { ...dancer, id: 'stepping', color: '#00ff00', animation: 'Step' },
  ];
  const scene = await mountScene({ models, time: 1 }, folder({ 'a.gltf': JSON.stringify(gltf) }));
  await scene.expectAt(158, 100).toEqual(GREEN);
  await scene.expectAt(100, 100).toEqual(RED);
  await mouse.click(scene.at(), 158, 100);
  expect(scene.taps).toMatchObject([{ modelId: 'stepping' }]);
});

test('declared models load once, reload for a new src and go when unlisted', async () => {
  const { resolve } = folder({ 'a.obj': OBJ, 'b.obj': OBJ });
  const resources = { resolve: vi.fn(resolve) };
  const scene = await show('a.obj', resources);
  await scene.expectAt(100, 100).toEqual(RED);
  const green = { src: 'a.obj', unlit: true, color: '#00ff00' };
  await scene.change({ models: [green, { ...green, id: 'twin' }] });
  await scene.expectAt(100, 100).toEqual(GREEN);
  await scene.change({ models: [{ ...green, src: 'b.obj', color: '#ff0000' }] });
  await scene.expectAt(100, 100).toEqual(RED);
  await scene.change({ models: [] });
  await scene.expectAt(100, 100).toEqual(CLEAR);
  expect(resources.resolve.mock.calls).toEqual([['a.obj'], ['b.obj']]);
});

test.each([
  ['is missing', undefined, 'there is no such file'],
  ['is empty', '', 'it has no vertices'],
  ['is cut short', windmill.slice(0, 900), 'not a sound OBJ, glTF or GLB file'],
  ['is not JSON', '{"asset":', 'not a sound OBJ, glTF or GLB file'],
  ['has a face without its vertex', 'v 0 0 0\nf 1 2 3', 'a face names a vertex'],
  ['lacks its buffer', triangleGltf({ buffer: 'gone.bin' }), 'no such file (it needs gone.bin)'],
  ['has a bad texture', triangleGltf({ image: 'data:image/png,no' }), 'a texture is not a picture'],
  [
    'is compressed',
    triangleGltf({ extensionsRequired: ['KHR_draco_mesh_compression'] }),
    'compressed',
  ],
  ['is its own child', triangleGltf({ nodes: [{ mesh: 0, children: [0] }] }), 'not a sound'],
  ['claims a vast size', triangleGltf({ accessors: [{ count: 1e9 }] }), 'far more vertices'],
  ['is too large', new Uint8Array(33 * 2 ** 20), '33,554,432 bytes'],
])('a model that %s shows an error and gives a diagnostic', async (_, content, reason) => {
  const scene = await show('model', folder(content === undefined ? {} : { model: content }));
  await eventually(() => scene.at().textContent).toContain('Could not load model');
  expect(scene.diagnostics).toMatchObject([
    { code: 'resource-failed', path: 'root', message: expect.stringContaining(reason) },
  ]);
});

test('one bad model leaves the others, and its error goes with it', async () => {
  const scene = await show('gone.obj');
  scene.run('addModel', { modelId: 'box', color: '#00ff00', unlit: true });
  await scene.expectAt(100, 100).toEqual(GREEN);
  await eventually(() => scene.at().querySelector('.media-note')?.textContent).toContain(
    'gone.obj',
  );
  await scene.change({ models: [] });
  await eventually(() => scene.at().textContent.trim()).toBe('');
});

test.each([
  ['a model', () => served('gem.obj?remote')],
  [
    "a glTF's buffer",
    () => `data:,${encodeURIComponent(triangleGltf({ buffer: served('chime.wav?remote') }))}`,
  ],
  [
    "a glTF's texture",
    () => `data:,${encodeURIComponent(triangleGltf({ image: served('streets.svg?remote') }))}`,
  ],
])('%s is requested only with a grant', async (_, source) => {
  const requests = watchRequests('?remote');
  const scene = await show(source());
  await eventually(() => scene.at().textContent).toContain(
    `Not allowed to load from ${location.host}`,
  );
  expect([codes(scene), await requests()]).toEqual([['resource-blocked'], []]);
  scene.element.resources = { allow: () => true };
  await eventually(requests).toHaveLength(1);
});

test.each([
  served('chime.wav?remote').replace('http:', ''),
  '/stories/nodes/media/assets/chime.wav?remote',
])('the inner URI %s is looked for in the folder, not on the network', async (buffer) => {
  const requests = watchRequests('?remote');
  const scene = await show('a.gltf', folder({ 'a.gltf': triangleGltf({ buffer }) }));
  await eventually(() => codes(scene)).toEqual(['resource-failed']);
  expect(await requests()).toEqual([]);
});

test('copies of a model are added only up to the limit of a scene', async () => {
  const nodes = Array.from({ length: 6000 }, () => ({ mesh: 0 }));
  const crowd = triangleGltf({ nodes, scenes: [{ nodes: nodes.map((_, index) => index) }] });
  const models = ['a', 'b'].map((id) => ({ id, src: 'crowd.gltf', position: [0, 0, 99] }));
  const scene = await mountScene({ models }, folder({ 'crowd.gltf': crowd }));
  await eventually(() => scene.diagnostics[0]?.message).toContain('limit of 10,000 parts');
});
