// Fails if the built package has outgrown its recorded download budget.
import { resolve } from 'node:path';
import { openBrowser } from './browser.js';
import { BUDGET, measureDownloads } from './measures/download.js';

const site = await openBrowser(resolve(process.argv[2] ?? 'dist'));
const sizes = await measureDownloads(site).finally(site.close);

for (const [name, bytes] of Object.entries(sizes)) {
  console.log(`${name}: ${bytes} bytes gzipped, of a budget of ${BUDGET[name]}`);
  if (bytes <= BUDGET[name]) continue;
  console.error('  Too large. Load the new code on demand.');
  process.exitCode = 1;
}
