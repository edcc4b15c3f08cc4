import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, program } from 'commander';
import { openBrowser } from './browser.js';
import { buildPages } from './build-pages.js';
import { chat, stream } from './measures/chat.js';
import { cli } from './measures/cli.js';
import { data } from './measures/data.js';
import { download } from './measures/download.js';
import { engine } from './measures/engine.js';
import { fairness } from './measures/fairness.js';
import { frames } from './measures/frames.js';
import { limits } from './measures/limits.js';
import { list, scale } from './measures/lists.js';
import { many } from './measures/many.js';
import { mcp } from './measures/mcp.js';
import { review } from './measures/review.js';
import { start } from './measures/start.js';
import { token } from './measures/token.js';

const MEASURES = {
  list,
  scale,
  data,
  limits,
  frames,
  engine,
  fairness,
  start,
  many,
  token,
  stream,
  chat,
  download,
  cli,
  review,
  mcp,
};
const here = fileURLToPath(new URL('.', import.meta.url));

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[measures...]', 'what to measure (default: all)').choices(Object.keys(MEASURES)),
  )
  .option(
    '--rounds <count>',
    'rounds of list, scale, data, chat, cli and review, after a warm-up',
    Number,
    7,
  )
  .option('--dist <folder>', 'a build to measure (default: build the checkout afresh)')
  .parse();
const { rounds, dist: given } = program.opts();
if (!(Number.isInteger(rounds) && rounds > 0)) program.error('--rounds takes a number from 1 up.');
if (given && !existsSync(join(given, 'standalone'))) program.error(`${given} holds no build.`);

// Standard output is kept for the report.
const run = (command) => execSync(command, { cwd: here, stdio: ['ignore', 2, 2] });
if (!existsSync(join(here, 'node_modules'))) run('npm ci');

const scratch = await mkdtemp(join(tmpdir(), 'fa-widget-bench-'));
let site;
try {
  if (!given) run(`node ../scripts/build.js --quick --out "${scratch}"`);
  const dist = resolve(given ?? join(scratch, 'dist'));
  await buildPages(dist, join(scratch, 'pages'));
  site = await openBrowser(join(scratch, 'pages'));

  const machine = `${cpus().length} × ${cpus()[0].model}`;
  console.log(`Chromium ${site.browser.version()}, Node ${process.versions.node}, ${machine}\n`);
  console.log('| Work | Measured | Result | Target |\n| --- | --- | --- | --- |');
  for (const name of program.args.length > 0 ? program.args : Object.keys(MEASURES)) {
    for (const line of await MEASURES[name]({ ...site, dist, rounds })) {
      const { work, figures, result, target, holds } = line;
      console.log(`| ${work} | ${figures} | ${result} | ${target}${holds ? '' : ', missed'} |`);
    }
  }
} finally {
  await site?.close();
  await rm(scratch, { recursive: true });
}
