import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { stub } from '../scene/stubs.ts';
import { ask } from '../steps/actions.ts';
import { authorIsAdvised, sees } from '../steps/checks.ts';
import { appPath, attempt, rejects, resolves } from '../steps/probe.ts';
import { isPresented, present } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Voxel worlds',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const upload = (size: string) =>
  `jsr.hostCall('voxel.blocks', { key: '0,0', size: [${size}], blocks: 'AQ==' })`;

const isRefused = (message: string) => [
  resolves({ ok: false }),
  authorIsAdvised('scene-command-ignored', message),
];

export const VoxelUploadRefused = meta.story({
  tags: ['path:voxel-upload-refused'],
  parameters: appPath({
    shows:
      'A malformed voxel upload changes nothing and resolves {ok: false}. An unknown call rejects.',
    onFa: 'It gives no diagnostic.',
    steps: [
      attempt('One block', upload('1, 1, 1')),
      resolves({ ok: true, faces: 6 }),
      attempt('Too few blocks', upload('2, 2, 2')),
      isRefused('voxel.blocks did nothing: its blocks cannot be used.'),
      attempt('Dig', "jsr.hostCall('voxel.dig')"),
      rejects('bridge-unknown-method', 'unknown voxel call: voxel.dig'),
    ],
  }),
});

export const VoxelLimitPassed = meta.story({
  tags: ['path:voxel-limit-passed'],
  parameters: appPath({
    shows:
      'A voxel chunk that is too long or too large, or a fifth world, is refused with a diagnostic.',
    onFa: 'It limits only the size of a chunk.',
    limits: ['voxel.chunkSide', 'voxel.chunkBlocks', 'voxel.worlds'],
    steps: [
      attempt('Long chunk', upload('257, 1, 1')),
      isRefused('voxel.blocks did nothing: its size cannot be used.'),
      attempt('Huge chunk', upload('256, 256, 256')),
      isRefused('voxel.blocks did nothing: it would make over 1048576 blocks in one chunk.'),
      attempt(
        'Five worlds',
        "Promise.all([1, 2, 3, 4, 5].map((id) => jsr.hostCall('voxel.attach', { id }))).then((all) => all[4])",
      ),
      isRefused('voxel.attach did nothing: it would make over 4 worlds.'),
    ],
  }),
});

/** Uploads chunks until one is refused, and resolves how many were taken. */
const fill = (size: string, blocks: string) => `(async () => {
  const chunk = { size: [${size}], blocks: ${blocks} };
  let taken = 0;
  while ((await jsr.hostCall('voxel.blocks', { key: taken, ...chunk })).ok) taken++;
  return taken;
})()`;

const isFullAfter = (chunks: number, what: string) => [
  resolves(chunks),
  authorIsAdvised('scene-command-ignored', `voxel.blocks did nothing: it would make over ${what}.`),
];

/** Blocks and air in turn, so that each block shows all six faces. */
const chequered = (count: number) => `'AQABAAEA'.repeat(${count} / 6)`;

export const VoxelTooManyTriangles = meta.story({
  tags: ['path:voxel-too-many-triangles'],
  parameters: appPath({
    shows:
      'A voxel chunk of over 250,000 triangles is refused, and so is one that takes a widget past a million.',
    onFa: 'It does not limit triangles.',
    limits: ['voxel.chunkTriangles', 'voxel.triangles'],
    steps: [
      attempt('One rough chunk', fill('35, 36, 35', chequered(44_100))),
      isFullAfter(0, '250000 triangles in one chunk'),
      attempt('Many rough chunks', fill('35, 30, 35', chequered(36_750))),
      isFullAfter(4, '1000000 triangles'),
    ],
  }),
});

export const VoxelTooManyChunks = meta.story({
  tags: ['path:voxel-too-many-chunks'],
  parameters: appPath({
    shows: "A widget's voxel worlds hold 2,048 chunks, and the next upload is refused.",
    onFa: 'It does not limit chunks.',
    limits: ['voxel.chunks'],
    setup: () => ({ options: { limits: { callsPerSecond: 10_000 } } }),
    steps: [
      attempt('Many small chunks', fill('1, 1, 1', "'AA=='")),
      isFullAfter(2048, '2048 chunks'),
    ],
  }),
});

export const VoxelTooManyBlocks = meta.story({
  tags: ['path:voxel-too-many-blocks'],
  parameters: appPath({
    shows:
      "A widget's voxel worlds hold about 33 million blocks, air included, and the next upload is refused.",
    onFa: 'It limits only the size of a chunk.',
    limits: ['voxel.blocks'],
    steps: [
      attempt('Many large chunks', fill('96, 104, 105', "'AAAA'.repeat(96 * 104 * 35)")),
      isFullAfter(32, '33554432 blocks'),
    ],
  }),
});

export const VoxelNoWebGl = meta.story({
  tags: ['path:voxel-no-webgl'],
  parameters: path({
    shows: 'In a browser without WebGL, a voxel world is drawn as a placeholder that says so.',
    setup(scene) {
      stub(
        scene,
        HTMLCanvasElement.prototype,
        'getContext',
        (real) =>
          function (this: HTMLCanvasElement, kind: string, options?: object) {
            return kind === 'webgl2' ? null : real.call(this, kind, options);
          },
      );
      return {};
    },
    steps: [
      ask(
        'Show the island',
        present({ title: 'Island', jsSource: "jsr.render({ type: 'voxel', height: 120 });" }),
      ),
      isPresented('Island'),
      sees('This 3D scene needs WebGL, which the browser has turned off.'),
      authorIsAdvised(
        'unsupported-node',
        'This browser has no WebGL 2, so the voxel node is drawn as a placeholder.',
      ),
    ],
  }),
});
