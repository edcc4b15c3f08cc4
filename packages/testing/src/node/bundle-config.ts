import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '@fa-widget/core';
import type { Rolldown } from 'vite';
import { PathError } from './find-widgets.ts';
import { shownPath } from './read-widget.ts';

/** Put after a bundled config, this defines the elements of its components. */
export const DEFINE_ELEMENTS = '\nfaConfig.default.defineElements();';

/** The config file and all that it imports, as one script that leaves it in `faConfig`. Needs Vite. */
export async function bundleConfig(file: string): Promise<{ code: string; inputs: string[] }> {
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
    const [{ code, moduleIds }] = output;
    return { code, inputs: moduleIds.filter((id) => existsSync(id)) };
  } catch (error) {
    throw new PathError(`${shownPath(file)} cannot be bundled for a page: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
