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

// The projects take turns: real input goes astray when three browsers and Node share two cores.
const turn = (groupOrder: number) => ({ groupOrder });

const { values: flags } = parseArgs({
  strict: false,
  options: { project: { type: 'string', multiple: true } },
});

/** Reading Storybook's configuration takes seconds, which a run of other projects is spared. */
async function storyPlugins(project: string, options = {}) {
  if (flags.project && !flags.project.includes(project)) return [];
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  return storybookTest({ configDir: '.storybook', ...options });
}

export default [
  {
    extends: true,
    test: {
      name: 'node',
      sequence: turn(1),
      include: ['{packages,test}/**/*.test.{ts,tsx}'],
      exclude: [BROWSER_TESTS, '**/*.built.test.ts', '**/node_modules/**'],
    },
  },
  {
    extends: true,
    test: {
      name: 'browser',
      sequence: turn(2),
      include: [BROWSER_TESTS],
      setupFiles: ['test/setup/content-security-policy.ts', 'test/setup/no-new-tabs.ts'],
      browser: chromium(),
    },
  },
  {
    extends: true,
    plugins: [storyPlugins('stories')],
    test: { name: 'stories', sequence: turn(3), testTimeout: 60_000, browser: chromium() },
  },
  {
    extends: true,
    plugins: [
      storyPlugins('gallery-dark', {
        tags: { include: ['gallery'] },
        initialGlobals: { theme: 'dark' },
      }),
    ],
    test: {
      name: 'gallery-dark',
      sequence: turn(4),
      exclude: ['stories/!(nodes)/**', 'examples/**'],
      browser: chromium(),
    },
  },
] satisfies TestProjectInlineConfiguration[];
