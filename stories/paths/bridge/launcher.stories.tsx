import { readPackage, type PackageFiles } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, letPass, press } from '../steps/actions.ts';
import { check, doesNotSee, sees } from '../steps/checks.ts';
import { manifestWith } from '../steps/probe.ts';
import { errorTile } from '../steps/tools.ts';
import tile from '../widgets/glasses-tile.js?raw';
import app from '../widgets/glasses.js?raw';

const meta = preview.meta({
  title: 'Paths/Bridge/Launcher tiles',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const launcher = (widget?: object, files: PackageFiles = { 'widget_tile.js': tile }) => ({
  kind: 'launcher' as const,
  source: readPackage({
    'manifest.json': manifestWith({ name: 'Water', widget }),
    'widget.js': app,
    ...files,
  }),
});

const pin = (what: string, ...given: Parameters<typeof launcher>) =>
  host(`Pin an app ${what}`, (scene) => scene.show(launcher(...given)));

const emptyLauncher = () => ({
  screen: { kind: 'elsewhere' as const, text: 'Nothing is pinned.' },
});

const measures = (width: number, height: number) =>
  check(
    `The tile measures ${width} by ${height} px`,
    (_, player) => player.all('[part=body]').map((body) => [body.clientWidth, body.clientHeight]),
    [[width, height]],
  );

export const TileOpensApp = meta.story({
  tags: ['path:tile-opens-app'],
  parameters: path({
    shows:
      'A launcher tile is not interactive by default: it opens its app, and shows what the app stores.',
    setup: () => ({ screen: launcher({}) }),
    steps: [
      sees('0 of 8'),
      doesNotSee('Glasses'),
      press('Add'),
      sees('Glasses: 0'),
      press('Back'),
      press('Open Water'),
      press('Drink one'),
      sees('Glasses: 1'),
      sees('1 of 8'),
    ],
  }),
});

export const TileInteractive = meta.story({
  tags: ['path:tile-interactive'],
  parameters: path({
    shows: 'The controls of an interactive tile work, and its open app hears of what it stores.',
    setup: () => ({ screen: { ...launcher({ interactive: true }), isOpen: true } }),
    steps: [sees('Glasses: 0'), press('Add'), sees('1 of 8'), sees('Glasses: 1')],
  }),
});

export const TileRefresh = meta.story({
  tags: ['path:tile-refresh'],
  parameters: path({
    shows: 'A launcher tile gets tile.refresh at its refreshSeconds, but at most once a second.',
    setup: () => ({ screen: launcher({ refreshSeconds: 0.01 }), options: { clock: {} } }),
    steps: [sees('Refreshes: 0'), letPass(3), sees('Refreshes: 3')],
  }),
});

export const TileSizes = meta.story({
  tags: ['path:tile-sizes'],
  parameters: path({
    shows:
      'Each side of a launcher tile is held between 1 and 4 cells. A size that cannot be read is 2x2.',
    setup: emptyLauncher,
    steps: [
      pin('of the size 3x9', { size: '3x9' }),
      measures(260, 352),
      pin('of the size “large”', { size: 'large' }),
      measures(168, 168),
    ],
  }),
});

export const AppNoTile = meta.story({
  tags: ['path:app-no-tile'],
  parameters: path({
    shows: 'An app that names no tile, or lacks its script, shows the error in its place.',
    setup: emptyLauncher,
    steps: [
      pin('that names no tile'),
      errorTile(
        'app-no-tile',
        'This app has no launcher tile. Add "widget": {} to its manifest.json, and a widget_tile.js.',
      ),
      pin("without its tile's script", {}, {}),
      errorTile(
        'package-invalid',
        "manifest.json:6: The launcher tile's script widget_tile.js is not in the folder. (tile_entry_missing)",
      ),
    ],
  }),
});
