import { expect, test } from 'vitest';
import { COUNTER } from '../offenders.ts';
import { runWidget } from '../run-widget.ts';

test('a built-in that escapes the interrupt is blamed, and its neighbours come back', async () => {
  const before = await runWidget(COUNTER);
  const culprit = await runWidget(
    'jsr.onEvent(() => { const list = Array(5e5).fill(1); for (;;) list.indexOf(2); })',
    { limits: { turnMs: 500 } },
  );
  const after = await runWidget(COUNTER);
  await before.send('go');
  let pageTicks = 0;
  const ticker = setInterval(() => pageTicks++, 10);
  await Promise.all([culprit.send('go'), after.send('go')]);
  clearInterval(ticker);

  expect(culprit).toMatchObject({ errors: [{ code: 'limit-time' }], restarts: 0 });
  expect(before).toMatchObject({ errors: [], restarts: 1 });
  expect(after).toMatchObject({ errors: [], restarts: 1, calls: [] });
  expect(pageTicks).toBeGreaterThan(10);

  const back = await runWidget(COUNTER, { storage: before.storage });
  await back.send('go');
  expect(back.storage.get('count')).toBe(2);
  expect([...before.calls, ...back.calls]).toHaveLength(2);

  expect(before.unhandled).toEqual([]);
  for (const input of after.unhandled) input(back.sandbox);
  await back.sandbox.settled();
  expect(back.storage.get('count')).toBe(3);
});
