import type { Box, BoxOf, nodeGroups } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../../drawing/frame.ts';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';

const pending = (box: unknown) => html`<div ${frame(box as Box, 'media')}></div>`;

const placeholder = lazyView(() => import('./placeholder.ts'));
const meshes = lazyView<BoxOf<'scene3d'>>(() => import('./scene/meshes.ts'), pending);
const models = lazyView<BoxOf<'scene3d'>>(() => import('./scene/models.ts'), pending);

export const mediaViews: Views<typeof nodeGroups.media> = {
  map: lazyView(() => import('./map/map.ts'), pending),
  scene3d: (box, stage) => (box.props.meshes ? meshes : models)(box, stage),
  video: lazyView(() => import('./players/video.ts')),
  audio: lazyView(() => import('./players/audio.ts')),
  audio_player: lazyView(() => import('./players/audio-player.ts')),
  webView: lazyView(() => import('./web-view.ts'), pending),
  three: placeholder,
  voxel: placeholder,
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
