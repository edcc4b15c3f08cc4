// Plays the path stories of a static Storybook, and writes one HTML file to sign a release off on.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { findPaths, playPaths } from './report/play-paths.js';
import { reportPage } from './report/report-page.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const fromCaller = (file) => resolve(process.env.INIT_CWD ?? '.', file);

function describeCommit() {
  const git = (...args) =>
    execFileSync('git', args, { cwd: root, stdio: 'pipe' }).toString().trim();
  try {
    const changes = git('status', '--porcelain') ? ', with uncommitted changes' : '';
    return git('rev-parse', 'HEAD') + changes;
  } catch {
    return 'unknown: this is not a git checkout';
  }
}

program
  .name('npm run report --')
  .argument('[ids...]', 'the paths to play (default: all)')
  .option('--out <file>', 'where to write the report', 'paths-report.html')
  .option('--storybook <folder>', 'a static Storybook to use (default: build one)')
  .option('--globals <list>', 'toolbar settings, such as "theme:dark;width:390px"', '')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
const { out, storybook, globals } = program.opts();
if (!/^((theme:(light|dark)|width:\d+px|locale:[\w-]+)(;|$))*$/.test(globals)) {
  program.error(
    `--globals takes a list like "theme:dark;width:390px;locale:de" (got "${globals}").`,
  );
}
const toolbar = Object.fromEntries(globals.match(/[^;]+/g)?.map((pair) => pair.split(':')) ?? []);

if (!storybook) execSync('npm run build-storybook -- --quiet', { cwd: root, stdio: 'inherit' });
const folder = storybook ? fromCaller(storybook) : join(root, 'storybook-static');
const index = join(folder, 'index.json');
if (!existsSync(index)) program.error(`${folder} is not a static Storybook: it has no index.json.`);

const all = findPaths(readJson(index));
const unknown = program.args.find((id) => !all.some((path) => path.id === id));
if (unknown) program.error(`No story has the tag path:${unknown}.`);
const paths = all.filter(({ id }) => program.args.length === 0 || program.args.includes(id));
if (paths.length === 0) program.error(`${folder} has no story with a path: tag.`);

const { browser, results } = await playPaths(folder, paths, toolbar, ({ id, faults }) =>
  console.log([`${faults.length > 0 ? 'FAIL' : 'pass'} ${id}`, ...faults].join('\n     ')),
);
const facts = {
  Version: readJson(join(root, 'package.json')).version,
  Commit: describeCommit(),
  Played: new Date().toISOString().replace(/T(.{5}).*/, ' $1 UTC'),
  Browser: browser,
  ...(globals && { Toolbar: globals }),
  ...(storybook && { Storybook: 'built beforehand, perhaps from another commit' }),
};
writeFileSync(fromCaller(out), reportPage({ facts, results, total: all.length }));

const failed = results.filter(({ faults }) => faults.length > 0).length;
console.log(`${results.length - failed} of ${all.length} paths passed. Wrote ${fromCaller(out)}`);
process.exitCode = failed > 0 ? 1 : 0;
