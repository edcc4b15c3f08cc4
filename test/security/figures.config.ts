import { fileURLToPath } from 'node:url';
import base from '../../vite.config.ts';

/** Measures and prints; it is no part of the test suite. */
export default {
  ...base,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['test/security/figures.ts'],
    globalSetup: 'test/built/build-once.ts',
    testTimeout: 900_000,
  },
};
