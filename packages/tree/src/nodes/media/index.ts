import { map } from './map.ts';
import { three } from './placeholders.ts';
import { audio, audioPlayer, video } from './players.ts';
import { scene3d } from './scene/scene3d.ts';
import { voxel } from './voxel.ts';
import { webView } from './web-view.ts';

export const mediaNodes = {
  map,
  scene3d,
  video,
  audio,
  audio_player: audioPlayer,
  webView,
  three,
  voxel,
};
