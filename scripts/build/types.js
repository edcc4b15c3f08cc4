import { build } from 'tsdown';
import { ENTRIES, isExternal } from './project.js';

/** One declaration file for each entry, with the private packages' types inside. */
export async function buildTypes(dist) {
  await build({
    config: false,
    entry: Object.fromEntries(Object.entries(ENTRIES).filter(([name]) => name !== 'cli')),
    outDir: dist,
    tsconfig: 'tsconfig.build.json',
    clean: false,
    logLevel: 'warn',
    report: false,
    fixedExtension: false,
    deps: { neverBundle: isExternal, onlyBundle: false },
    checks: { pluginTimings: false },
    dts: { emitDtsOnly: true, eager: true, sourcemap: false },
    outputOptions: { chunkFileNames: 'types/[name]-[hash].js' },
  });
}
