import type { Resources } from '@fa-widget/renderer';
import chime from './media/assets/chime.wav?url';
import gem from './media/assets/gem.obj?url';
import streets from './media/assets/streets.svg?inline';
import sunrise from './media/assets/sunrise.webm?url';
import survey from './media/assets/survey.html?raw';
import windmill from './media/assets/windmill.glb?url';
import { islandCommands } from './island.ts';
import { nodeStory } from './node-story.tsx';
import { INDIGO, label, ROSE, TEAL } from './swatches.ts';

export default { title: 'Nodes/Media', tags: ['gallery'] };

const FOLDER: Record<string, string> = {
  'chime.wav': chime,
  'gem.obj': gem,
  'sunrise.webm': sunrise,
  'windmill.glb': windmill,
};

const SURVEY = `data:text/html,${encodeURIComponent(survey)}`;

const resources: Resources = {
  resolve: (path) => FOLDER[path],
  allow: (url) => url === SURVEY,
  tileUrl: streets,
  tileAttribution: 'An imaginary town',
};

const stops = [
  { id: 'station', lat: 48.2, lng: 16.36, label: 'Station', color: INDIGO },
  { id: 'market', lat: 48.206, lng: 16.372, label: 'Market', color: TEAL },
  { id: 'museum', lat: 48.202, lng: 16.384, label: 'Museum', color: ROSE },
];

export const StreetMap = {
  ...nodeStory(
    'map',
    {
      fitBounds: true,
      markers: stops,
      polylines: [{ points: stops.map(({ lat, lng }) => [lat, lng]), color: INDIGO }],
      onTap: 'dropPin',
      onMarkerTap: 'showStop',
    },
    { height: 300, resources },
  ),
  name: 'map',
};

export const Scene3d = {
  ...nodeStory(
    'scene3d',
    {
      engine: 'flame',
      camera: { position: [1.5, 1.5, 6], fov: 45 },
      models: [
        { id: 'mill', src: 'windmill.glb', animation: 'Turn' },
        { id: 'gem', src: 'gem.obj', position: [2, -0.8, 0], scale: 0.6, color: 'pink' },
        { id: 'ring', primitive: 'torus', position: [-2, -1.2, 0], scale: 0.6, color: 'amber' },
      ],
    },
    { height: 300, resources },
  ),
  name: 'scene3d',
};

const corners = [
  [-1, -0.7, 1],
  [1, -0.7, 1],
  [1, -0.7, -1],
  [-1, -0.7, -1],
  [0, 1, 0],
];

export const Scene3dMeshes = {
  ...nodeStory(
    'scene3d',
    {
      meshes: [
        {
          vertices: corners,
          faces: [0, 1, 2, 3].map((side) => [side, (side + 1) % 4, 4]),
          color: '#FBBF24',
        },
      ],
      rotation: { x: 0, y: 35, z: 0 },
      camera: { position: [0, 1, 3.6] },
      background: '#1E1B4B',
      onTap: 'poke',
    },
    { height: 300 },
  ),
  name: 'scene3d with meshes',
};

export const Video = {
  ...nodeStory(
    'video',
    { src: 'sunrise.webm', label: 'Sunrise', loop: true, onError: 'failed' },
    { height: 280, resources },
  ),
  name: 'video',
};

export const Audio = {
  ...nodeStory('audio', { src: 'chime.wav', title: 'Four rising notes' }, { resources }),
  name: 'audio',
};

export const AudioPlayer = {
  ...nodeStory(
    'audio_player',
    { src: 'chime.wav', playing: false, volume: 0.6, loop: true },
    {
      resources,
      within: (node) => ({
        type: 'row',
        mainAxisSize: 'min',
        crossAxisAlignment: 'center',
        spacing: 12,
        children: [
          label('Chime'),
          { type: 'switch', value: node.playing, onChanged: 'sound' },
          node,
        ],
      }),
      respond: ({ payload }) => ({ playing: payload.value }),
    },
  ),
  name: 'audio_player',
};

export const WebView = {
  ...nodeStory('webView', { src: SURVEY, label: 'Survey', onMessage: 'answered' }, { resources }),
  name: 'webView',
};

export const Three = { ...nodeStory('three', { width: 200, height: 120 }), name: 'three' };

export const Voxel = {
  ...nodeStory('voxel', { id: 'default' }, { height: 260, commands: islandCommands }),
  name: 'voxel',
};
