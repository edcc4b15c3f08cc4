import preview from '../../../.storybook/preview.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { authorIsAdvised } from '../steps/checks.ts';
import { appPath, attempt, rejects, resolves } from '../steps/probe.ts';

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
      'A voxel call that would pass a limit changes nothing, and the diagnostic names the limit.',
    onFa: 'It limits only the size of a chunk.',
    steps: [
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
