import type { BoxOf, nodeGroups } from '@fa-widget/tree';
import { css } from 'lit';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';
import { emptyMedia, rationed } from './rationed.ts';

const meshes = lazyView<BoxOf<'scene3d'>>(() => import('./scene/meshes.ts'), emptyMedia);
const models = lazyView<BoxOf<'scene3d'>>(() => import('./scene/models.ts'), emptyMedia);

export const mediaViews: Views<typeof nodeGroups.media> = {
  map: rationed(lazyView(() => import('./map/map.ts'), emptyMedia)),
  scene3d: rationed((box, stage) => (box.props.meshes ? meshes : models)(box, stage)),
  video: rationed(lazyView(() => import('./players/video.ts'))),
  audio: rationed(lazyView(() => import('./players/audio.ts'))),
  audio_player: rationed(lazyView(() => import('./players/audio-player.ts'))),
  webView: rationed(lazyView(() => import('./web-view.ts'), emptyMedia)),
  three: lazyView(() => import('./placeholder.ts')),
  voxel: rationed(lazyView(() => import('./voxel/voxel.ts'), emptyMedia)),
};

// These have no content to take a size from, so they get one where the parent sets no limit.
export const mediaStyles = [
  css`
    .media {
      position: relative;
      isolation: isolate;
      overflow: clip;
    }
    .media.x-free:not(.ratio) {
      width: 320px;
    }
    .media.y-free:not(.ratio) {
      height: 240px;
    }
    .media > canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `,
];
