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

const node = (include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name: 'node', ...turn(1), include, exclude: [...exclude, '**/node_modules/**'] },
});

const browser = (include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: {
    name: 'browser',
    ...turn(2),
    include,
    exclude: [...exclude, '**/node_modules/**'],
    setupFiles: ['test/setup/content-security-policy.ts', 'test/setup/no-new-tabs.ts'],
    browser: chromium(),
  },
});

const SLOW_IN_NODE = [
  'packages/runtime/src/storage/test/nothing-lost.test.ts',
  'test/doc-samples.test.ts',
  'test/postgres/*.test.ts',
];
const SLOW_IN_BROWSER = ['packages/sandbox/src/plain-engine.browser.test.ts'];
const allBut = (folder: string) => [`stories/!(${folder})/**`, 'stories/*.*', 'examples/**'];

/** What `npm test` leaves out: tests that first build or start something, and the dark gallery. */
export const slowProjects = (): TestProjectInlineConfiguration[] => [
  node(SLOW_IN_NODE),
  browser(SLOW_IN_BROWSER),
  stories('mcp', 3, allBut('mcp')),
  stories('gallery-dark', 4, allBut('nodes'), {
    tags: { include: ['gallery'] },
    initialGlobals: { theme: 'dark' },
  }),
];

export default [
  node(
    ['{packages,test}/**/*.test.{ts,tsx}'],
    [BROWSER_TESTS, '**/*.built.test.ts', ...SLOW_IN_NODE],
  ),
  browser([BROWSER_TESTS], SLOW_IN_BROWSER),
  stories('stories', 3, ['stories/mcp/**']),
] satisfies TestProjectInlineConfiguration[];
