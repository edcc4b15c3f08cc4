import { expect, test } from 'vitest';
import { refusalOf, start, valueOf } from '../../test/start.ts';
import { Worlds } from './worlds.ts';

const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const cube = (x, more) => ({
  key: `${x},0`,
  origin: [x, 0, 0],
  size: [1, 1, 1],
  blocks: base64([1]),
  ...more,
});
const TRIANGLE = {
  positions: [0, 0, 0, 1, 0, 0, 0, 1, 0],
  colors: [1, 0, 0, 1, 0, 0, 1, 0, 0],
  indices: [0, 1, 2],
};

function open() {
  const meshes = new Map();
  const advice = [];
  const worlds = new Worlds(
    (_, { args: [serial, mesh] }) => (mesh ? meshes.set(serial, mesh) : meshes.delete(serial)),
    (message) => advice.push(message),
  );
  const faces = () => [...meshes.values()].map(({ indices }) => indices.length / 6);
  return { call: (name, args) => worlds.answer(name, args), meshes, faces, advice };
}

function packed(header, ...parts) {
  const json = JSON.stringify(header);
  const padded = Buffer.from(json.padEnd(Math.ceil(json.length / 4) * 4, '\0'));
  const all = [new Uint32Array([0x4a56584d, 1, json.length]), padded, ...parts];
  return base64(
    Buffer.concat(all.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength))),
  );
}

test('only faces next to air are drawn, across chunks too', () => {
  const { call, faces } = open();
  expect(call('blocks', cube(0))).toEqual({ ok: true, faces: 6 });
  expect(call('blocks', cube(1))).toEqual({ ok: true, faces: 5 });
  expect(faces()).toEqual([5, 5]);
  expect(call('chunkRemove', { key: '1,0' })).toEqual({ ok: true, removed: true });
  expect(faces()).toEqual([6]);
  expect(call('chunkRemove', { key: '1,0' })).toEqual({ ok: true, removed: false });
});

test('a palette is remembered, and each face is shaded', () => {
  const { call, meshes } = open();
  call('blocks', cube(0, { palette: [null, { top: ['#00c800'], side: ['#c80000'] }] }));
  call('blocks', cube(5));
  const colorOf = (face) => [...meshes.get(2).colors.slice(face * 12, face * 12 + 3)];
  expect([0, 2, 3].map(colorOf)).toEqual([
    [164, 0, 0],
    [124, 0, 0],
    [0, 200, 0],
  ]);
});

test('a binary upload gives what its plain form does', () => {
  const { call, meshes } = open();
  const { positions, colors, indices } = TRIANGLE;
  call('mesh', { key: 'a', ...TRIANGLE });
  call('mesh.bin', {
    data: packed(
      { key: 'b', ni: 3 },
      new Float32Array([...positions, ...colors]),
      new Uint32Array(indices),
    ),
  });
  call('blocks', cube(0));
  call('blocks.bin', {
    data: packed(cube(0, { key: 'c', blocks: undefined }), new Uint8Array([1])),
  });
  expect(meshes.size).toBe(4);
  expect([meshes.get(2), meshes.get(4)]).toEqual([meshes.get(1), meshes.get(3)]);
});

const chequered = Uint8Array.from(
  { length: 64 ** 3 },
  (_, at) => (at + (at >> 6) + (at >> 12)) % 2,
);

test.each([
  ['mesh', { key: '0,0', ...TRIANGLE, indices: [0, 1, 3] }, 'its indices cannot be used'],
  ['mesh', { key: '0,0', ...TRIANGLE, colors: [] }, 'its colors cannot be used'],
  ['mesh', TRIANGLE, 'its key cannot be used'],
  ['blocks', cube(0, { blocks: '!' }), 'its blocks cannot be used'],
  ['blocks', cube(0, { size: [257, 1, 1] }), 'its size cannot be used'],
  ['blocks', cube(0, { size: [256, 256, 17] }), 'it would make over 1048576 blocks in one chunk'],
  [
    'blocks',
    cube(0, { size: [64, 64, 64], blocks: base64(chequered) }),
    'it would make over 250000 triangles in one chunk',
  ],
  ['mesh.bin', { data: base64([1, 2, 3]) }, 'its header cannot be used'],
  ['mesh.bin', { data: packed({ key: 'a', ni: 3 }) }, 'its length cannot be used'],
])('a bad %s (%#) changes nothing, and is told', (name, args, reason) => {
  const { call, faces, advice } = open();
  call('blocks', cube(0));
  expect(call(name, args)).toEqual({ ok: false });
  expect(faces()).toEqual([6]);
  expect(advice).toEqual([`voxel.${name} did nothing: ${reason}.`]);
});

test('chunks are limited, and one that is removed makes room', () => {
  const { call } = open();
  const add = (key) => call('mesh', { key, ...TRIANGLE }).ok;
  for (let key = 0; key < 2048; key++) add(key);
  expect([add('more'), add(7)]).toEqual([false, true]);
  call('chunkRemove', { key: 0 });
  expect(add('more')).toBe(true);
});

test("a widget's calls reach the node in order, with no backend", async () => {
  const widget = await start();
  const commands = [];
  widget.on('nodeCommand', ({ nodeId, command }) => commands.push([nodeId, command]));
  expect(await valueOf(widget, 'jsr.hostCall("voxel.attach", {id: "w"})')).toEqual({
    ok: true,
    blocks: true,
    bin: true,
  });
  const data = packed(cube(0, { id: 'w' }), new Uint8Array([1]));
  await valueOf(
    widget,
    `(jsr.hostCallBinary("voxel.blocks.bin", "${data}"), jsr.hostCall("voxel.camera", {id: "w"}))`,
  );
  expect(commands).toEqual([
    ['w', 'chunk'],
    ['w', 'camera'],
  ]);
  expect(await refusalOf(widget, 'jsr.hostCall("voxel.dig")')).toEqual([
    'bridge-unknown-method',
    'unknown voxel call: voxel.dig',
  ]);
});
