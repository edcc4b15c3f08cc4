import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { callIn } from '../browser.js';

const WIDGETS = 100;
const IDLE_MS = 3000;
/** The system counts a process's time in steps of 10 ms, and an empty page too takes a step at times. */
const MOST_IDLE_CPU_MS = 10;

/** The resident memory and CPU time of the pages' processes, which hold their workers too. */
async function usage(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.map(({ id }) => id).join()]);
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return {
    bytes: 1024 * sum(String(sizes).trim().split(/\s+/).map(Number)),
    cpuMs: 1000 * sum(renderers.map(({ cpuTime }) => cpuTime)),
  };
}

export async function many({ browser, newPage }) {
  const session = await browser.newBrowserCDPSession();
  const page = await newPage();
  const addAndSettle = async (count) => {
    await callIn(page, 'widgets.js', 'addIdleWidgets', count);
    await page.requestGC();
    await sleep(1500);
    return usage(session);
  };
  const one = await addAndSettle(1);
  const all = await addAndSettle(WIDGETS - 1);
  await sleep(IDLE_MS);
  const idleMs = Math.round((await usage(session)).cpuMs - all.cpuMs);
  const running = await callIn(page, 'widgets.js', 'countRunning');
  await page.close();
  if (running !== WIDGETS) throw new Error(`Only ${running} of ${WIDGETS} widgets are running.`);

  const grownMb = (all.bytes - one.bytes) / 1e6;
  const eachMb = grownMb / (WIDGETS - 1);
  return [
    {
      work: `Memory of each of ${WIDGETS} live widgets`,
      figures: `${grownMb.toFixed(0)} MB more than with one`,
      result: `${eachMb.toFixed(2)} MB`,
      target: '≤ 1 MB',
      holds: eachMb <= 1,
    },
    {
      work: 'CPU time of them all, idle',
      figures: `over ${IDLE_MS / 1000} s`,
      result: `${idleMs} ms`,
      target: 'none',
      holds: idleMs <= MOST_IDLE_CPU_MS,
    },
  ];
}
