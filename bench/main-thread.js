/** The processor time that a page's main thread spends during `work`, in ms. Load hardly moves it. */
export async function threadTime(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  const start = await read();
  await work();
  const spent = (await read()) - start;
  await session.detach();
  return spent;
}

const MARK = 'main thread';

/** The processor time of the longest task on a page's main thread during `work`, in ms. */
export async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  // The trace also holds the browser's own pages.
  await page.evaluate((name) => void performance.mark(name), MARK);
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === MARK);
  const tasks = traceEvents.filter(
    ({ tdur, pid, tid }) => tdur && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur), 0) / 1000;
}
