import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';

const TURNS = 6;
const PAUSE_MS = 2500;

/** Counts the ways to place nine queens, twice, which is honest work of some hundred milliseconds. */
const SOURCE = `
function place(queens) {
  if (queens.length === 9) return 1;
  let ways = 0;
  for (let x = 0; x < 9; x++) {
    const isFree = queens.every((at, y) => at !== x && Math.abs(at - x) !== queens.length - y);
    if (isFree) ways += place([...queens, x]);
  }
  return ways;
}
const draw = (text) => jsr.render({ type: 'button', text, onPressed: 'solve' });
let turns = 0;
jsr.onEvent(() => draw('Solved ' + ++turns + ': ' + (place([]) + place([]))));
draw('Solved 0: 704');`;

const SCENARIO = {
  steps: Array.from({ length: TURNS }, (_, turn) => ({ tap: `Solved ${turn}: 704` })),
  expect: { texts: [`Solved ${TURNS}: 704`] },
};

const node = (...args) => spawn(process.execPath, args, { stdio: 'ignore' });

/** Each upsets a run of `fa-widget test` until it has ended. */
const UPSETS = {
  'as it is': async () => {},
  async 'three busy processes a core'(_run, ended) {
    const hogs = Array.from({ length: 3 * cpus().length }, () => node('-e', 'for (;;);'));
    await ended.finally(() => hogs.forEach((hog) => hog.kill()));
  },
  async [`paused for ${PAUSE_MS / 1000} s each second`](run) {
    while (await wait(1000).then(() => run.kill('SIGSTOP'))) {
      await wait(PAUSE_MS);
      run.kill('SIGCONT');
    }
  },
};

export async function fairness({ dist }) {
  const folder = await mkdtemp(join(tmpdir(), 'fa-widget-fairness-'));
  await writeFile(join(folder, 'widget.js'), SOURCE);
  await writeFile(join(folder, 'case.json'), JSON.stringify(SCENARIO));
  const lines = [];
  for (const [name, upset] of Object.entries(UPSETS)) {
    const start = performance.now();
    const run = node(join(dist, 'cli.js'), 'test', folder);
    const ended = once(run, 'exit').then(([code]) => ({ code, ms: performance.now() - start }));
    await upset(run, ended);
    const { code, ms } = await ended;
    lines.push({
      work: `A scenario of ${TURNS} long turns, ${name}`,
      figures: `${(ms / 1000).toFixed(1)} s`,
      result: code === 0 ? 'passes' : 'fails',
      target: 'passes',
      holds: code === 0,
    });
  }
  await rm(folder, { recursive: true });
  return lines;
}
