import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
// Later releases send a BiDi command that Firefox ESR 153 lacks: emulation.setMediaFeaturesOverride.
import { firefox } from 'playwright-for-firefox';
import which from 'which';
import base from '../vitest.config.ts';

const { test: browserTests } = base.test.projects.find(({ test }) => test.name === 'browser');

// Over BiDi, Playwright cannot click inside a transformed frame, and Vitest scales the tests' frame.
const UNSCALE_FRAME = `document.head.append(Object.assign(document.createElement('style'), {
  textContent: '* { transform: none !important }',
}))`;

function findFirefox() {
  const onPath = (command) => which.sync(command, { nothrow: true });
  const found = process.env.FIREFOX_PATH || onPath('firefox-esr') || onPath('firefox');
  if (found) return found;
  throw new Error(
    'Firefox was not found. Install it (Debian: "apt-get install firefox-esr") and put it on PATH, or set FIREFOX_PATH to its executable.',
  );
}

/** Vitest's provider, handed a stock Firefox that is driven over WebDriver BiDi. */
function stockFirefox(executablePath) {
  const provider = playwright({ contextOptions: { viewport: browserTests.browser.viewport } });
  return {
    ...provider,
    providerFactory: (project) =>
      Object.assign(provider.providerFactory(project), {
        async openBrowser() {
          return (this.browser ??= await firefox.launch({
            channel: 'moz-firefox',
            executablePath,
          }));
        },
      }),
  };
}

/** The browser project, in Firefox. */
export default {
  ...base,
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    ...base.test,
    ...browserTests,
    name: 'firefox',
    projects: undefined,
    // Only one window has the focus, which the tests of typing need.
    fileParallelism: false,
    browser: {
      ...browserTests.browser,
      provider: stockFirefox(findFirefox()),
      orchestratorScripts: [{ content: UNSCALE_FRAME }],
      instances: [{ browser: 'firefox' }],
    },
  },
};
