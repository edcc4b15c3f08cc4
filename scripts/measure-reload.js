// Times `fa-widget dev` from a save to the new text on the page. Takes the built command's path.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright';
import { runnerImport } from 'vite';

const SAVES = 11;
const [cli = 'dist/cli.js'] = process.argv.slice(2);
const { findChromium } = (await runnerImport('./scripts/find-chromium.ts')).module;

const home = mkdtempSync(join(tmpdir(), 'fa-widget-reload-'));
const script = join(home, 'counter/widget.js');
execFileSync(process.execPath, [cli, 'new', join(home, 'counter')]);
const source = readFileSync(script, 'utf8');
const server = spawn(process.execPath, [cli, 'dev', home]);
const address = new Promise((found) =>
  server.stdout.on('data', (text) => String(text).replace(/(?<= at )http:\S+/, found)),
);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(`${await address}?path=/story/counter--default`);
  await page.getByText('3 steps so far').waitFor({ timeout: 120_000 });
  const story = page.frame({ url: /iframe\.html/ });
  const times = [];
  for (let save = 0; save < SAVES; save++) {
    await setTimeout(1000);
    const start = performance.now();
    writeFileSync(script, source.replace('Count:', `Save ${save}:`));
    await story.waitForFunction((text) => {
      const tree = document.querySelector('fa-widget')?.shadowRoot?.querySelector('fa-tree');
      return tree?.shadowRoot.textContent.includes(text);
    }, `Save ${save}: 2`);
    times.push(Math.round(performance.now() - start));
  }
  times.sort((a, b) => a - b);
  console.log(`median ${times[SAVES >> 1]} ms, most ${times.at(-1)} ms`);
} finally {
  server.kill();
  await browser.close();
  rmSync(home, { recursive: true });
}
