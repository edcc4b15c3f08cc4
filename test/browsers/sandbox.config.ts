import { defineBrowserProvider } from '@vitest/browser';
import base from '../../vitest.config.ts';
import { launchWebKit } from './engines/webkit.ts';

/** The suites need no input, so it is enough to open their page. */
const webkit = defineBrowserProvider({
  name: 'webkit',
  providerFactory() {
    let engine;
    return {
      name: 'webkit',
      supportsParallelism: false,
      getCommandsContext: () => ({}),
      openPage: async (_session, url) => (engine ??= await launchWebKit()).goto(url),
      close: () => engine?.close(),
    };
  },
});

/** The sandbox's suites in WebKit, on both engines. Its stack and its timers are not Chromium's. */
export default {
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['packages/sandbox/src/*.browser.test.ts'],
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: webkit,
      instances: [{ browser: 'webkit' }],
    },
  },
};
