import type { Box, nodeGroups } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../../drawing/frame.ts';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';

const pending = (box: unknown) => html`<div ${frame(box as Box, 'media')}></div>`;

const placeholder = lazyView(() => import('./placeholder.ts'));

export const mediaViews: Views<typeof nodeGroups.media> = {
  map: pending,
  scene3d: pending,
  video: pending,
  audio: pending,
  audio_player: pending,
  webView: pending,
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
  `,
];
