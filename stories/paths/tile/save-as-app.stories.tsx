import { type ExportedApp, readPackage } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { path, type UserAction } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, press } from '../steps/actions.ts';
import { authorGetsError, check, doesNotSee, sees } from '../steps/checks.ts';
import { showLaps } from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Save as app',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const savedIn = ({ notes }: Scene) => notes.map((note) => JSON.parse(note) as ExportedApp);

const withLibrary = (scene: Scene) => ({
  apps: {
    has: (id: string) => savedIn(scene).some((app) => app.id === id),
    add: (app: ExportedApp) => scene.notes.push(JSON.stringify(app)),
  },
});

const libraryHolds = (...ids: string[]) =>
  check(`The page has ${ids.join(' and ')}`, (scene) => savedIn(scene).map(({ id }) => id), ids);

const doubleClick: UserAction = {
  kind: 'user',
  text: 'Double-click “Save as app”',
  perform: async (player) => player.user.dblClick(await player.control('button', 'Save as app')),
};

export const SavedAsApp = meta.story({
  tags: ['path:saved-as-app'],
  parameters: path({
    shows:
      'A widget is saved as an app once for a double click, with its storage, and never over another app.',
    onFa: 'It is in a menu, and gives up after nine apps of one name.',
    setup: withLibrary,
    steps: [
      showLaps(),
      press('Add a lap'),
      sees('Laps: 1'),
      doubleClick,
      sees('Saved to your apps as “laps”'),
      libraryHolds('laps'),
      press('Add a lap'),
      sees('Laps: 2'),
      press('Save as app'),
      sees('Saved to your apps as “laps-2”'),
      libraryHolds('laps', 'laps-2'),
      host('Open the first app', (scene) => {
        const { files, storage } = savedIn(scene)[0]!;
        scene.show({ kind: 'app', source: readPackage(files), initialState: storage });
      }),
      sees('Laps: 1'),
      check('It has no findings', (scene) => readPackage(savedIn(scene)[0]!.files).findings, []),
    ],
  }),
});

export const AppNotSaved = meta.story({
  tags: ['path:app-not-saved'],
  parameters: path({
    shows:
      'If “Save as app” fails, because the page cannot keep the app or no id is free, the user is told and the widget goes on.',
    setup: () => ({
      apps: { has: () => false, add: () => Promise.reject(new Error('The disk is full.')) },
    }),
    steps: [
      showLaps(),
      press('Save as app'),
      sees('Could not save this dynamic message as an app.'),
      authorGetsError('app-not-saved', 'The widget was not saved as an app: The disk is full.'),
      press('Dismiss'),
      doesNotSee('Could not save'),
      host('Take every id', (scene) => scene.change({ apps: { has: () => true, add() {} } })),
      press('Save as app'),
      authorGetsError(
        'app-not-saved',
        'The widget was not saved as an app: 99 apps are already named after "Laps". Remove one first.',
      ),
      press('Add a lap'),
      sees('Laps: 1'),
    ],
  }),
});

export const SaveNotOffered = meta.story({
  tags: ['path:save-not-offered'],
  parameters: path({
    shows: 'A page that keeps no apps shows no “Save as app” button.',
    steps: [
      showLaps(),
      sees('Laps: 0'),
      check('There is no “Save as app”', (_, player) => player.all('[title="Save as app"]'), []),
    ],
  }),
});
