import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildLibrary, buildScenarioPage, buildStandalone } from './build/bundles.js';
import { writeElementsManifest } from './build/elements-manifest.js';
import { writeFonts } from './build/fonts.js';
import { writeNotices } from './build/notices.js';
import { mirrorPackage, ROOT } from './build/project.js';
import { buildTypes } from './build/types.js';

const { values: options } = parseArgs({
  options: {
    // Only what runs: no types, elements manifest or notices.
    quick: { type: 'boolean' },
    // The folder to hold `dist`, in place of the checkout.
    out: { type: 'string', default: ROOT },
  },
});

const home = resolve(options.out);
const dist = join(home, 'dist');
process.chdir(ROOT);
// Whatever the caller's environment says, Lit's development build must not be shipped.
process.env.NODE_ENV = 'production';

if (home !== ROOT) await mirrorPackage(home);
await rm(dist, { recursive: true, force: true });
await mkdir(dist);

const bundled = await Promise.all([
  buildLibrary(dist),
  buildStandalone(dist),
  buildScenarioPage(dist),
  writeFonts(dist),
]);
await copyFile('packages/testing/case.schema.json', join(dist, 'case.schema.json'));
if (!options.quick) {
  await writeNotices(dist, bundled.flat());
  await writeElementsManifest(dist);
  await buildTypes(dist);
}
