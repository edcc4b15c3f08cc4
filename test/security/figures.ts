/* global host */
import { runWidget } from '@fa-widget/runtime';
import { test } from 'vitest';
import { OFFENDERS } from '../../packages/sandbox/src/test/offenders.ts';
import { SLOW_BUILT_IN } from './chat.ts';
import { openPage } from './page/site.ts';
import { TAXING } from './page/taxing-widgets.ts';

const GROUPS = { ...OFFENDERS, 'turnMs, by ending the worker': { indexOf: SLOW_BUILT_IN } };

/** Milliseconds until a widget that has just started is stopped. Also runs in the page. */
function timeToStop(widget) {
  const started = performance.now();
  widget.dispatch('go');
  return new Promise((resolve) => {
    widget.on(
      'change',
      ({ status }) => status === 'failed' && resolve(performance.now() - started),
    );
  });
}

/** Runs `work` in the page, and adds the longest time for which the page could not run a timer. */
async function inPage(page, work, source) {
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    window.pulse = setInterval(() => {
      window.stall = Math.max(window.stall, -last + (last = performance.now()));
    }, 5);
  });
  const ms = await page.evaluate(
    `host.add('fa-widget', { source: ${JSON.stringify(source)}, loading: 'eager' }).whenStarted().then(${work})`,
  );
  const stall = await page.evaluate(async () => {
    await host.nextFrame();
    await new Promise((resolve) => setTimeout(resolve, 20));
    clearInterval(window.pulse);
    document.querySelector('fa-widget').remove();
    return window.stall;
  });
  return { ms, stall };
}

async function warmPage() {
  const { page } = await openPage();
  await inPage(page, (widget) => widget.settled(), 'jsr.render({ type: "markdown" })');
  return page;
}

test('the time from start to error under the default limits, for the slowest of each kind', async () => {
  const page = await warmPage();
  const rows = {};
  for (const [limit, offenders] of Object.entries(GROUPS)) {
    const runs = [];
    for (const source of Object.values(offenders)) {
      const widget = runWidget({ source });
      const node = await timeToStop(widget);
      widget.dispose();
      runs.push({ node, ...(await inPage(page, timeToStop, source)) });
    }
    const most = (name) => Math.round(Math.max(...runs.map((run) => run[name])));
    rows[limit] = {
      widgets: runs.length,
      'Node ms': most('node'),
      'Chromium ms': most('ms'),
      'stall ms': most('stall'),
    };
  }
  console.table(rows);
});

test('the longest stall from widgets that keep within the limits', async () => {
  const page = await warmPage();
  for (const [name, source] of Object.entries(TAXING)) {
    const { stall } = await inPage(page, (widget) => widget.settled(), source);
    console.log(`${name}: ${Math.round(stall)} ms`);
  }
});
