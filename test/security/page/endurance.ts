/* global host */
import { RUNTIME_LIMITS } from '@fa-widget/runtime';
import { expect, test } from 'vitest';
import { openPage } from './site.ts';

const KIB = 1024;

/** Uses all that could be left behind: timers, frames, storage, an open call, and live nodes. */
const BUSY = `
  setInterval(() => {}, 60000);
  (function frame() { requestAnimationFrame(frame); })();
  jsr.hostCall('never');
  jsr.storage.set('note', 'x'.repeat(2000));
  console.log('y'.repeat(2000));
  jsr.render({ type: 'column', children: [
    { type: 'textField', onChange: 'typed' },
    { type: 'gestureDetector', onPanUpdate: 'pan', child: { type: 'text', data: 'Drag' } },
    { type: 'adaptive', compact: { type: 'slider', value: 0.5, onChanged: 'slid' } },
    { type: 'snackBar', message: 'Saved', durationMs: 60000 },
  ] });`;

/** Keeps the ids of the page's waiting timers and frames in `window.timers`. */
function trackTimers() {
  const timers = (window.timers = new Set());
  const kinds = [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ];
  for (const [set, clear] of kinds) {
    const { [set]: start, [clear]: stop } = window;
    window[set] = (callback, ms) => {
      const id = start((...args) => {
        if (set !== 'setInterval') timers.delete(set + id);
        callback(...args);
      }, ms);
      timers.add(set + id);
      return id;
    };
    window[clear] = (id) => void (timers.delete(set + id), stop(id));
  }
}

/** What the page holds once it has gone quiet and its garbage is collected. */
async function holdings(page) {
  const busy = async () => ({
    workers: page.workers().length,
    timers: await page.evaluate(() => window.timers.size),
  });
  await expect.poll(busy, { timeout: 30_000 }).toEqual({ workers: 0, timers: 0 });
  const devtools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  return { nodes, listeners: jsEventListeners, heapKib: Math.round(usedSize / KIB) };
}

async function mountAndRemove([source, count]) {
  const backends = { hostCall: () => new Promise(() => {}) };
  for (let done = 0; done < count; done += 20) {
    const elements = Array.from({ length: 20 }, () =>
      host.add('fa-widget', {
        source,
        backends,
        loading: 'eager',
        options: { limits: { turnMs: 20_000 } },
      }),
    );
    for (const element of elements) {
      const widget = await element.whenStarted();
      while (widget.state.status === 'starting') await host.nextFrame();
      if (widget.state.status !== 'running') throw new Error(JSON.stringify(widget.state.failure));
    }
    await host.nextFrame();
    for (const element of elements) element.remove();
  }
  await host.nextFrame();
}

test('1,000 widgets come and go, and leave no worker, timer, listener, node or heap', async () => {
  const { page, errors } = await openPage();
  await page.evaluate(trackTimers);
  // The first ones load and compile code, which stays.
  await page.evaluate(mountAndRemove, [BUSY, 100]);
  const before = await holdings(page);
  await page.evaluate(mountAndRemove, [BUSY, 500]);
  const halfway = await holdings(page);
  await page.evaluate(mountAndRemove, [BUSY, 500]);
  const after = await holdings(page);
  console.info('After 0, 500 and 1,000 more widgets:', before, halfway, after);
  // One widget that is kept has dozens.
  expect([before, halfway, after].map(({ listeners }) => listeners)).toEqual([0, 0, 0]);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  // The heap first grows, then levels off. Each widget's log alone is 2 KiB, so a leak would show.
  expect(after.heapKib - halfway.heapKib).toBeLessThan(250);
  expect(after.heapKib - before.heapKib).toBeLessThan(600);
  expect(errors).toEqual([]);
}, 300_000);

test('a saved chat of 500 widgets opens, and each draws as it is scrolled to', async () => {
  const { page, errors } = await openPage();
  await page.evaluate(async () => {
    const session = host.createChatSession({
      chatId: 'long',
      trialBoot: false,
      limits: { widgetsPerRun: 500 },
    });
    const jsSource = `jsr.fa.emit('loaded');
      jsr.storage.get('n').then((n) => jsr.render({ type: 'text', data: 'Number ' + n }))`;
    for (let n = 0; n < 500; n++) {
      await session.tools[0].execute({
        title: `Widget ${n}`,
        jsSource,
        initialState: { n },
        heightHint: 120,
      });
    }
  });
  await page.reload();
  const seen = await page.evaluate(async () => {
    const started = performance.now();
    const sent = [];
    const session = host.createChatSession({ chatId: 'long' });
    await session.ready;
    const entries = session.widgets.map(({ id, title }) => ({
      role: 'widget',
      id,
      widgetId: id,
      title,
    }));
    const agent = { run: async ({ nextTurn }) => void sent.push(nextTurn().at(-1).text) };
    const conversation = new host.Conversation({ session, agent, entries });
    const chat = host.add('fa-chat', {
      conversation,
      style: 'height:880px',
      options: { limits: { turnMs: 20_000 } },
    });
    await chat.updateComplete;
    // A tile is drawn only when the reader comes near it.
    const tiles = () => [...chat.shadowRoot.querySelectorAll('fa-widget')];
    const rowOf = ({ id }) => chat.shadowRoot.querySelector(`[data-entry="${id}"]`);
    const last = tiles().at(-1);
    const textOf = async (tile) => {
      while (!['running', 'failed'].includes(tile.running?.state.status)) await host.nextFrame();
      await host.drawn(tile);
      return tile.shadowRoot.querySelector('fa-tree')?.shadowRoot.textContent.trim();
    };
    const count = (status) =>
      tiles().filter((tile) => tile.running?.state.status === status).length;
    await textOf(last);
    const opening = {
      openMs: Math.round(performance.now() - started),
      runningAtOpen: count('running'),
    };
    const texts = [];
    let mostRunning = 0;
    for (const [index, entry] of [...entries.entries()].reverse()) {
      while (!rowOf(entry).firstElementChild) await host.nextFrame();
      const tile = rowOf(entry).firstElementChild;
      if (index % 4 === 3) tile.scrollIntoView({ block: 'end', behavior: 'instant' });
      texts[index] = await textOf(tile);
      mostRunning = Math.max(mostRunning, count('running'));
    }
    const lastSlept = last.running.state.status;
    last.scrollIntoView({ behavior: 'instant' });
    return { ...opening, texts, mostRunning, lastSlept, woken: await textOf(last), sent };
  });
  const { openMs, runningAtOpen, mostRunning } = seen;
  console.info('A chat of 500 widgets:', { openMs, runningAtOpen, mostRunning });
  expect(seen).toMatchObject({
    texts: Array.from({ length: 500 }, (_, n) => `Number ${n}`),
    lastSlept: 'sleeping',
    woken: 'Number 499',
    sent: [],
  });
  expect(runningAtOpen).toBeLessThan(30);
  expect(mostRunning).toBeLessThanOrEqual(RUNTIME_LIMITS.liveWidgets);
  expect(errors).toEqual([]);
}, 300_000);
