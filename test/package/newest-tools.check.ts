import { existsSync, readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/free-port.js';
import { findChromium } from '../../scripts/find-chromium.ts';
import { manualSamples } from '../doc-samples.ts';
import { ENV, ROOT, runWith, writeFiles } from './commands.ts';
import { WIDGET } from './installation.ts';
import { startServer } from './start-server.ts';

/** The newest line of each tool that we support. The checkout itself holds the oldest. */
const NEWEST = {
  storybook: 11,
  '@storybook/builder-vite': 11,
  '@storybook/react-vite': 11,
  '@storybook/addon-vitest': 11,
  vitest: 5,
  '@vitest/browser-playwright': 5,
  msw: 3,
  ai: 7,
  '@ai-sdk/react': 4,
  '@ai-sdk/openai-compatible': 3,
  openai: 7,
};
const OTHERS = [
  ...['vite', 'playwright', 'react', 'react-dom', 'zod', '@anthropic-ai/sdk'],
  ...['@types/node@24', '@types/react', '@testing-library/dom'],
];

const project = join(inject('scratch'), 'newest');
const env = {
  ...ENV,
  PATH: [process.env.NODE_24_BIN, ENV.PATH].filter(Boolean).join(delimiter),
  STORYBOOK_DISABLE_TELEMETRY: '1',
  npm_config_prefer_offline: 'false',
};
const inProject = (...command) => runWith(env, project, ...command);

beforeAll(async () => {
  await writeFiles(project, {
    'package.json': '{ "private": true, "type": "module" }',
    'widgets/poll/widget.js': WIDGET,
    'widgets/poll/case.json': JSON.stringify({
      title: 'Poll',
      steps: [{ tap: 'Vote' }],
      expect: { messages: ['[widget Poll] voted {"pick":2}'] },
    }),
    '.storybook/main.js': `export default {
      framework: '@storybook/react-vite',
      stories: ['../*.stories.js'],
      addons: [{ name: 'fa-widget-sdk/storybook', options: { widgets: '../widgets' } }],
    };`,
    'own.stories.js': `export default { title: 'Own' };
      export const Plain = { render: () => 'A story of the project' };`,
    'vitest.config.js': `import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
      import { playwright } from '@vitest/browser-playwright';
      const launchOptions = { executablePath: ${JSON.stringify(findChromium())} };
      export default {
        plugins: [storybookTest()],
        test: { browser: { enabled: true, headless: true, provider: playwright({ launchOptions }),
          instances: [{ browser: 'chromium' }] } },
      };`,
  });
  const node = await inProject('node', '--version');
  if (parseInt(node.slice(1)) < 24)
    throw new Error(`These checks need Node 24. Set NODE_24_BIN to its folder; found ${node}`);
  // The tools come first, as in a project that adds us later.
  const tools = Object.entries(NEWEST).map(([name, line]) => `${name}@${line}`);
  await inProject('npm', 'install', ...tools, ...OTHERS);
  await inProject('npm', 'install', inject('tarball'));
});

test.for([
  { name: 'fa-widget dev', command: 'fa-widget dev widgets', story: 'poll--default' },
  {
    name: "the addon in a project's own Storybook",
    command: 'storybook dev --ci --no-version-updates --host 127.0.0.1',
    story: 'widgets-poll--default',
  },
])('$name plays a story and records', { timeout: 240_000 }, async ({ command, story }) => {
  const port = String(await freePort());
  const server = await startServer(['npx', ...command.split(' '), '--port', port], {
    cwd: project,
    env,
    ready: /(http:\/\/(?:127\.0\.0\.1|localhost):\d+\/)/,
  });
  onTestFinished(() => server.stop());
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
  page.setDefaultTimeout(90_000);
  await page.goto(`${server.url}?path=/story/${story}&addonPanel=fa-widget/panel`);

  const panel = page.getByRole('region', { name: 'Widget', exact: true });
  await panel.getByText('[widget Poll] voted {"pick":2}').waitFor();
  await page
    .frameLocator('#storybook-preview-iframe')
    .getByRole('button', { name: 'Vote' })
    .click();
  await expect.poll(() => panel.getByText('[widget Poll] voted').count()).toBe(2);
  await panel.getByLabel('Scenario name').fill(`port ${port}`);
  await panel.getByRole('button', { name: 'Record' }).click();

  const file = join(project, `widgets/poll/port-${port}.case.json`);
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(JSON.parse(readFileSync(file, 'utf8')).steps).toEqual([{ tap: 'Vote' }, { tap: 'Vote' }]);
  expect(JSON.parse(await inProject('npx', 'fa-widget', 'test', file, '--json'))).toMatchObject({
    ok: true,
    passed: 1,
  });
});

test("Storybook's Vitest addon plays a widget's scenarios", { timeout: 240_000 }, async () => {
  await inProject('npx', 'vitest', 'run', '--reporter=json', '--outputFile=stories.json');
  const { testResults } = JSON.parse(readFileSync(join(project, 'stories.json'), 'utf8'));
  const poll = testResults.find(({ name }) => name.includes('poll'));
  expect(poll.assertionResults[0]).toMatchObject({ status: 'passed' });
});

test('the tests of the adapters and of mswHandler pass', { timeout: 300_000 }, async () => {
  const config = join(import.meta.dirname, 'newest-tools.config.ts');
  const vitest = ['npx', 'vitest', 'run', '--config', config];
  expect(await runWith({ ...env, PROJECT: project }, ROOT, ...vitest)).toMatch(/\d+ passed/);
});

test("the manual's samples that use one of these tools type-check", async () => {
  const usesTool = new RegExp(`from '(${Object.keys(NEWEST).join('|')})['/]`);
  const samples = manualSamples().filter(([, { text }]) => usesTool.test(text));
  expect(samples.map(([, { page }]) => page)).toContain('docs/testing.md');
  const compilerOptions = {
    ...{ strict: true, noEmit: true, skipLibCheck: true, jsx: 'react-jsx' },
    ...{ module: 'nodenext', moduleDetection: 'force', types: ['node'] },
  };
  await writeFiles(join(project, 'samples'), {
    ...Object.fromEntries(samples.map(([file, { text }]) => [basename(file), text])),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  expect(await inProject(join(ROOT, 'node_modules/.bin/tsc'), '--project', 'samples')).toBe('');
});
