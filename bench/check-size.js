// Fails if the built package has outgrown its recorded download budget.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { openBrowser } from './browser.js';
import { measureDownloads } from './measures/download.js';

const budget = JSON.parse(readFileSync(new URL('size-budget.json', import.meta.url), 'utf8'));
const site = await openBrowser(resolve(process.argv[2] ?? 'dist'));
const sizes = await measureDownloads(site).finally(site.close);

for (const [name, bytes] of Object.entries(sizes)) {
  console.log(`${name}: ${bytes} bytes gzipped, of a budget of ${budget[name]}`);
  if (bytes <= budget[name]) continue;
  console.error('  Too large. Load the new code on demand, or raise bench/size-budget.json.');
  process.exitCode = 1;
}
