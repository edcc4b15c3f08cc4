import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { playwright } from '@vitest/browser-playwright';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { findChromium } from './scripts/find-chromium.ts';
import { pointerCommands } from './test/commands/pointer.ts';

const BROWSER_TESTS = '{packages,test}/**/*.browser.test.{ts,tsx}';

// Vitest writes into this object, so each project needs its own.
const chromium = () => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 1000, height: 900 },
  provider: playwright({ launchOptions: { executablePath: findChromium() } }),
  commands: pointerCommands,
  instances: [{ browser: 'chromium' as const }],
});

// The projects take turns: real input goes astray when Node and the browsers share two cores.
// Each has all the cores, where the default would leave one of two idle.
const turn = (groupOrder: number) => ({
  sequence: { groupOrder },
  maxWorkers: availableParallelism(),
});

const { values: flags } = parseArgs({
  strict: false,
  options: { project: { type: 'string', multiple: true } },
});

/** Reading Storybook's configuration takes seconds, which a run of other projects is spared. */
async function storyPlugins(project: string, options: object) {
  if (flags.project && !flags.project.includes(project)) return [];
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  return storybookTest({ configDir: '.storybook', ...options });
}

/** Its stories share a page, as they do in Storybook, and so load the product once. */
const stories = (name: string, groupOrder: number, exclude: string[], options = {}) => ({
  extends: true as const,
  plugins: [storyPlugins(name, options)],
  test: {
    name,
    ...turn(groupOrder),
    exclude,
    isolate: false,
    testTimeout: 60_000,
    browser: chromium(),
  },
});

const allBut = (folder: string) => [`stories/!(${folder})/**`, 'stories/*.*', 'examples/**'];

/** The MCP stories, which build the view, and the gallery a second time, in dark. */
export const slowStories = () => [
  stories('mcp', 1, allBut('mcp')),
  stories('gallery-dark', 2, allBut('nodes'), {
    tags: { include: ['gallery'] },
    initialGlobals: { theme: 'dark' },
  }),
];

export default [
  {
    extends: true,
    test: {
      name: 'node',
      ...turn(1),
      include: ['{packages,test}/**/*.test.{ts,tsx}'],
      exclude: [BROWSER_TESTS, '**/*.built.test.ts', '**/node_modules/**'],
    },
  },
  {
    extends: true,
    test: {
      name: 'browser',
      ...turn(2),
      include: [BROWSER_TESTS],
      setupFiles: ['test/setup/content-security-policy.ts', 'test/setup/no-new-tabs.ts'],
      browser: chromium(),
    },
  },
  stories('stories', 3, ['stories/mcp/**']),
] satisfies TestProjectInlineConfiguration[];
