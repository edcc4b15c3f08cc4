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

/** The processor time of the longest task on any page's main thread during `work`, in ms. */
export async function longestTask(browser, work) {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(thread),
  );
  const tasks = traceEvents.filter((event) => event.tdur && mains.has(thread(event)));
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur), 0) / 1000;
}
