import { join } from 'node:path';
import { mergeConfig } from 'vitest/config';
import viteConfig from '../../vite.config.ts';

const TOOLS = /^(ai|openai|msw|@ai-sdk\/[^/]+)(\/|$)/;

/** Runs our own tests of the adapters and of MSW on the versions that are installed in `PROJECT`. */
export default mergeConfig(viteConfig, {
  plugins: [
    {
      name: 'tools-of-the-project',
      enforce: 'pre',
      resolveId(source) {
        if (TOOLS.test(source))
          return this.resolve(source, join(process.env.PROJECT, 'package.json'));
      },
    },
  ],
  test: {
    root: join(import.meta.dirname, '../..'),
    include: [
      'packages/adapters/src/**/*.test.ts',
      'packages/testing/src/driver/fetch-mocks.test.ts',
      'test/package/newest-versions.probe.ts',
    ],
    exclude: ['**/*.{browser,built,postgres}.test.ts'],
    testTimeout: 30_000,
  },
});
