import { dirname } from 'node:path';
import { messageOf } from '@fa-widget/core';
import { shownPath } from '@fa-widget/testing/node';
import type { Rolldown } from 'vite';
import { UsageError } from '../exit.ts';
import { requirePeers } from '../optional-peers.ts';

/** The config file and all that it imports, as one script that leaves it in `faConfig`. */
export async function bundleConfig(feature: string, file: string): Promise<string> {
  requirePeers(`${feature} with a config file`, ['vite']);
  const { build } = await import('vite');
  try {
    const [{ output }] = (await build({
      configFile: false,
      root: dirname(file),
      publicDir: false,
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        write: false,
        minify: false,
        lib: { entry: file, formats: ['iife'], name: 'faConfig', fileName: 'config' },
        rollupOptions: { output: { exports: 'named' } },
      },
    })) as [Rolldown.RolldownOutput];
    return output[0].code;
  } catch (error) {
    throw new UsageError(`${shownPath(file)} cannot be bundled for a page: ${messageOf(error)}`);
  }
}
