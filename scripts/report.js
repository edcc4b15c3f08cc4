// Plays the path stories of a Storybook, and writes one HTML file to sign a release off on.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { checkWritable, readGlobals, readVerdicts, WrongCall } from './report/options.js';
import { findPaths, playPaths } from './report/play-paths.js';
import { reportPage, summarise } from './report/report-page.js';
import { openStorybook } from './report/storybook.js';

const root = fileURLToPath(new URL('..', import.meta.url));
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

function choosePaths(all, ids) {
  if (all.length === 0) throw new WrongCall('This Storybook has no story with a path: tag.');
  const unknown = ids.find((id) => !all.some((path) => path.id === id));
  if (unknown) throw new WrongCall(`No story has the tag path:${unknown}.`);
  return all.filter(({ id }) => ids.length === 0 || ids.includes(id));
}

function logResult({ id, faults }) {
  const text = [`${faults.length > 0 ? 'FAIL' : 'pass'} ${id}`, ...faults].join('\n');
  console.log(text.replaceAll('\n', '\n     '));
}

async function report(ids, options) {
  const out = fromCaller(options.out);
  const toolbar = readGlobals(options.globals);
  const verdicts = options.verdicts ? readVerdicts(fromCaller(options.verdicts)) : new Map();
  checkWritable(out);

  const storybook = await openStorybook(options.storybook, { root, fromCaller });
  try {
    const all = findPaths(storybook.index);
    const { browser, results } = await playPaths(
      storybook.url,
      choosePaths(all, ids),
      toolbar,
      logResult,
    );
    const strays = [...verdicts.keys()].filter((id) => !all.some((path) => path.id === id));
    const facts = {
      Version: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version,
      Commit: describeCommit(),
      Played: new Date().toISOString().replace(/T(.{5}).*/, ' $1 UTC'),
      Browser: browser,
      ...(options.globals && { Toolbar: options.globals }),
      ...(options.storybook && { Storybook: 'made beforehand, perhaps from another commit' }),
      ...(strays.length > 0 && { 'Verdicts left out': `${strays.join(', ')} (no such path)` }),
    };
    const paths = all.map((path) => ({
      ...path,
      played: results.find(({ id }) => id === path.id),
      byHand: verdicts.get(path.id),
    }));
    writeFileSync(out, reportPage({ facts, paths }));
    const { text, state } = summarise(paths);
    console.log(`${text} Wrote ${out}`);
    process.exitCode = state === 'failed' ? 1 : 0;
  } finally {
    await storybook.close();
  }
}

program
  .name('npm run report --')
  .argument('[ids...]', 'the paths to play (default: all)')
  .option('--out <file>', 'where to write the report', 'paths-report.html')
  .option('--verdicts <file>', 'the verdicts that the Overview downloads')
  .option('--storybook <place>', "a built Storybook's folder, or a running one's address")
  .option('--globals <list>', 'toolbar settings, such as "theme:dark;width:390px"', '')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

await report(program.args, program.opts()).catch((error) => {
  if (error instanceof WrongCall) program.error(error.message);
  throw error;
});
