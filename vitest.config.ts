import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';
import projects from './vitest.workspace.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    // Said here, so that the configs under test/ which spread this one share it.
    root: import.meta.dirname,
    envPrefix: ['VITE_', 'FUZZ_'],
    test: {
      projects,
      tags: [{ name: 'real-input', description: 'Can go astray on a busy machine.', retry: 1 }],
      testTimeout: 30_000,
      hookTimeout: 60_000,
      expect: { poll: { timeout: 10_000 } },
    },
  }),
);
