import { defineConfig } from 'vitest/config';

/** Compares the gallery with its recorded pictures. `--mode record` records them anew. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.check.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
