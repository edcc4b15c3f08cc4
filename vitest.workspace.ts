import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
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

export default [
  {
    extends: true,
    test: {
      name: 'node',
      sequence: turn(1),
      include: ['{packages,test}/**/*.test.{ts,tsx}'],
      exclude: [BROWSER_TESTS, '**/node_modules/**'],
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
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: { name: 'stories', sequence: turn(3), testTimeout: 60_000, browser: chromium() },
  },
  {
    extends: true,
    plugins: [
      storybookTest({
        configDir: '.storybook',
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
