import { defineConfig } from 'vitest/config';

/** Checks the package as users get it: packed, and installed outside the checkout. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.check.ts'],
    globalSetup: 'pack.ts',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 480_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
