import { readPackage, type PackageFiles } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, letPass, press } from '../steps/actions.ts';
import { authorFinds, authorIsAdvised, doesNotSee, sees, widgetIs } from '../steps/checks.ts';
import { appPath, attempt, manifestWith, PROBE, resolves } from '../steps/probe.ts';
import { errorTile, POLL_QUESTION } from '../steps/tools.ts';
import type { Setup } from '../scene/path.ts';
import poll from '../widgets/poll.js?raw';

const meta = preview.meta({
  title: 'Paths/Bridge/Apps',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const noApp = (): Setup => ({ screen: { kind: 'elsewhere', text: 'No app is open.' } });

const folder = (manifest?: object): PackageFiles => ({
  'manifest.json': manifestWith(manifest),
  'widget.js': poll,
});

/** Reads a folder as an installer does, logs its findings, and opens it. */
const open = (what: string, files: PackageFiles, options?: Parameters<typeof readPackage>[1]) =>
  host(`Open an app ${what}`, (scene) => {
    const source = readPackage(files, { requireManifest: true, ...options });
    for (const { code, message: text } of source.findings)
      scene.report({ kind: 'finding', code, text });
    scene.show({ kind: 'app', source });
  });

/** A finding that leaves nothing to run. */
const cannotRun = (...[code, message]: Parameters<typeof authorFinds>) => [
  authorFinds(code, message),
  errorTile('package-invalid', `${message} (${code})`),
];

export const BackUnconsumed = meta.story({
  tags: ['path:back-unconsumed'],
  parameters: appPath({
    shows: 'A back action closes the app, unless its onBack returns true.',
    steps: [
      attempt(
        'Guard once',
        'Promise.resolve().then(() => { jsr.onBack = () => { jsr.onBack = () => false; show("Back was consumed"); return true; }; return true; })',
      ),
      resolves(true),
      press('Back'),
      sees('Back was consumed'),
      widgetIs(PROBE, 'running'),
      press('Back'),
      sees('The app has closed.'),
    ],
  }),
});

export const AppWrongPlatform = meta.story({
  tags: ['path:app-wrong-platform'],
  parameters: path({
    shows: 'An app whose platforms leave out the web does not start.',
    setup: noApp,
    steps: [
      open('for iOS only', folder({ platforms: ['ios'] })),
      errorTile('app-wrong-platform', "App 'helper' is not enabled on web"),
    ],
  }),
});

export const AppOtherPlatform = meta.story({
  tags: ['path:app-other-platform'],
  parameters: path({
    shows: 'A page can run such an app by naming one of its platforms as options.platform.',
    setup: () => ({ ...noApp(), options: { platform: 'ios' } }),
    steps: [
      open('for iOS only', folder({ platforms: ['ios'] })),
      sees(POLL_QUESTION),
      open('for Android only', folder({ platforms: ['android'] })),
      errorTile('app-wrong-platform', "App 'helper' is not enabled on ios"),
    ],
  }),
});

export const AppNoUi = meta.story({
  tags: ['path:app-no-ui'],
  parameters: path({
    shows:
      'An app that is slow to render gets the error tile after 10 s, which a late render clears.',
    limits: ['firstRenderMs'],
    setup: () => ({ ...noApp(), options: { clock: {} } }),
    steps: [
      open('that renders after 12 s', {
        ...folder(),
        'widget.js': `setTimeout(() => {${poll}}, 12000);`,
      }),
      widgetIs(PROBE, 'starting'),
      letPass(10),
      errorTile(
        'boot-no-ui',
        "widget 'helper' (widget.js) produced no UI tree within 10s of engine start — the app source likely fails to parse (syntax error); fix the widget source and retry",
      ),
      letPass(2),
      sees(POLL_QUESTION),
      doesNotSee('Widget error'),
    ],
  }),
});

export const PackageInvalid = meta.story({
  tags: ['path:package-invalid'],
  parameters: path({
    shows: 'A folder that cannot be run gets a coded finding, which the error tile shows.',
    setup: noApp,
    steps: [
      open('with no manifest', { 'widget.js': poll }),
      cannotRun('manifest_missing', 'An app needs a manifest.json beside its script.'),
      open('with no script', { 'manifest.json': manifestWith() }),
      cannotRun('entry_missing', 'widget.js: This script is not in the folder.'),
      open('with an empty script', { ...folder(), 'widget.js': '\n' }),
      cannotRun('entry_empty', 'widget.js: This script is empty. Call jsr.render in it.'),
      open('with a script that is not UTF-8', {
        ...folder(),
        'widget.js': new Uint8Array([0x27, 0xe9, 0x27]),
      }),
      cannotRun('file_not_utf8', 'widget.js: This file is not UTF-8 text. Save it as UTF-8.'),
      open('with a path that leaves the folder', folder({ files: ['../other.js'] })),
      cannotRun(
        'path_unsafe',
        'manifest.json:6: "../other.js" must be a path within the folder, without "..".',
      ),
      open('whose manifest is a list', { ...folder(), 'manifest.json': '[]' }),
      cannotRun('manifest_malformed', 'manifest.json:1: A manifest must be one JSON object.'),
    ],
  }),
});

export const PackageNotInstallable = meta.story({
  tags: ['path:package-not-installable'],
  parameters: path({
    shows:
      'A folder that Fa would not install gets its findings, but still runs unless its source is too large. The size limits are lowered here.',
    limits: ['fileBytes', 'packageBytes'],
    setup: noApp,
    steps: [
      open(
        'with a bad manifest and a large file',
        { ...folder({ id: 'My App', network: 'yes', widget: {} }), 'words.txt': 'a'.repeat(5000) },
        { limits: { fileBytes: 4000, packageBytes: 5000 } },
      ),
      authorFinds(
        'id_invalid',
        'manifest.json:2: "id" must be 2 to 32 of a-z, 0-9 and "-", and not start with "-" (got "My App").',
      ),
      authorFinds(
        'manifest_invalid',
        'manifest.json:6: "network" must be true or false (got "yes").',
      ),
      authorFinds(
        'tile_entry_missing',
        "manifest.json:7: The launcher tile's script widget_tile.js is not in the folder.",
      ),
      authorFinds(
        'package_too_large',
        'The folder has 5,<n> bytes. Fa loads at most 5,000 bytes from a local folder, and more only from its catalogue.',
      ),
      sees(POLL_QUESTION),
      open('with too long a script', folder({}), { limits: { fileBytes: 100 } }),
      authorFinds(
        'file_too_large',
        'With its imports and includes, the source is larger than 100 bytes. Load data with jsr.loadAsset instead.',
      ),
    ],
  }),
});

export const PackageWarnings = meta.story({
  tags: ['path:package-warnings'],
  parameters: path({
    shows: 'Warnings about its folder never keep an app from running.',
    setup: noApp,
    steps: [
      open('with no version or icon', folder({ version: undefined, icon: undefined })),
      authorFinds('version_missing', 'manifest.json: Add a "version", such as "1.0.0".'),
      authorFinds(
        'icon_missing',
        'manifest.json: Add an "icon": an emoji, inline SVG or an SVG file.',
      ),
      sees(POLL_QUESTION),
      open('with slips in its manifest and imports', {
        ...folder({ version: '1.0', netwrok: true }),
        'widget.js': `import './colours.js';\n${poll}`,
      }),
      authorFinds(
        'version_not_semver',
        'manifest.json:4: "version" should look like "1.0.0" (got "1.0").',
      ),
      authorFinds(
        'unknown_manifest_key',
        'manifest.json:6: Fa ignores the key "netwrok". Did you mean "network"?',
      ),
      authorFinds(
        'import_skipped',
        'widget.js:1: "./colours.js" was left out: there is no file colours.js.',
      ),
      authorIsAdvised(
        'import-skipped',
        'widget.js:1: "./colours.js" was left out: there is no file colours.js.',
      ),
      sees(POLL_QUESTION),
      open('with an import that renames', {
        ...folder({}),
        'colours.js': "export const red = '#ff0000';",
        'widget.js': `import { red as warm } from './colours.js';\n${poll}`,
      }),
      authorFinds(
        'import_differs',
        `widget.js:1: Fa pastes "./colours.js" in and drops the name after "as". Use the file's own names, or call the entry widget.mjs to get real modules.`,
      ),
      sees(POLL_QUESTION),
    ],
  }),
});
