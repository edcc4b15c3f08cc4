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

const FILES_LEFT_OUT = [
  // Headless Firefox has no WebGL without a GPU.
  '**/media/scene/{commands,model-files}.*',
  // Touches are sent over Chromium's own protocol.
  '**/touch.*',
];

const LEFT_OUT = [
  'commands load a model', // WebGL
  'IME composition', // Chromium's protocol
  'with reduced motion every change', // Chromium's protocol
  'a dropdown sends', // The list is a window of its own, where the driver cannot click.
  'a double tap zooms', // The driver's two clicks make no double click.
  'the controls of audio', // Sound does not play without an output device.
  'carousel narrows', // Firefox has no scroll-driven animations.
];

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
    providerFactory(project) {
      const made = provider.providerFactory(project);
      const contextOf = made.getCommandsContext.bind(made);
      return Object.assign(made, {
        // Vitest looks for the tests' frame by its name, which BiDi does not always report.
        getCommandsContext(session) {
          const context = contextOf(session);
          return { ...context, frame: async () => context.page.mainFrame().childFrames().at(-1) };
        },
        async openBrowser() {
          return (this.browser ??= await firefox.launch({
            channel: 'moz-firefox',
            executablePath,
            // The page keeps the focus, whichever window has it.
            firefoxUserPrefs: { 'focusmanager.testmode': true },
          }));
        },
      });
    },
  };
}

/** The browser project, in Firefox. */
export default {
  ...base,
  test: {
    ...base.test,
    ...browserTests,
    name: 'firefox',
    projects: undefined,
    testNamePattern: new RegExp(`^(?!.*(${LEFT_OUT.join('|')}))`),
    exclude: ['**/node_modules/**', ...FILES_LEFT_OUT],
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
