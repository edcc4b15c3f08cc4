import { defineConfig } from 'vitest/config';

/** Checks the built package in Chromium, WebKit and Firefox. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.check.ts'],
    globalSetup: '../built/build-once.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
