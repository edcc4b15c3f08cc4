import { http, HttpResponse } from 'msw';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { takeTimer } from '../scene/stubs.ts';
import { host, press } from '../steps/actions.ts';
import { authorGetsError, sees } from '../steps/checks.ts';
import { errorTile, POLL_QUESTION } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Downloads',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const DEADLINE_MS = 30_000;
const STALLED =
  'The widget could not start: its code took over 30 s to download. Check the connection and retry.';
const onFa = 'It downloads no code.';

export const RuntimeStalled = meta.story({
  tags: ['path:runtime-stalled'],
  parameters: path({
    shows:
      'When the runtime has not been downloaded after 30 s, the tile says so and offers Retry. Here the time passes at once.',
    onFa,
    setup: (scene) => ({
      screen: {
        kind: 'own-page',
        prepare: (page) => takeTimer(scene, DEADLINE_MS, (expire) => expire(), page),
      },
    }),
    steps: [errorTile('boot-failed', STALLED), press('Retry'), sees(POLL_QUESTION)],
  }),
});

export const KitStalled = meta.story({
  tags: ['path:kit-stalled'],
  parameters: path({
    shows:
      "In the standalone build, when an element's styles and templates have not been downloaded after 30 s, a notice offers another try. Here the time passes at once.",
    onFa,
    setup: (scene) => ({
      screen: {
        kind: 'own-page',
        standalone: true,
        prepare: (page) => takeTimer(scene, DEADLINE_MS, (expire) => expire(), page),
      },
    }),
    steps: [
      sees('This part did not load.'),
      authorGetsError('boot-failed', STALLED),
      press('Try again'),
      sees(POLL_QUESTION),
    ],
  }),
});

export const KitNotLoaded = meta.story({
  tags: ['path:kit-not-loaded'],
  parameters: path({
    shows:
      "In the standalone build, when the download of an element's styles and templates fails, a notice offers another try.",
    onFa,
    setup(scene) {
      let isOffline = true;
      void scene.hold().then(() => (isOffline = false));
      return {
        screen: { kind: 'own-page', standalone: true },
        network: [
          http.get(/\/kits(\.ts|-[\w-]+\.js)/, () =>
            isOffline ? HttpResponse.error() : undefined,
          ),
        ],
      };
    },
    steps: [
      sees('This part did not load.'),
      host('Bring the network back', (scene) => scene.release()),
      press('Try again'),
      sees(POLL_QUESTION),
    ],
  }),
});
