import { expect, test, vi } from 'vitest';
import { startWidget } from '../test/run-widget.ts';

vi.mock('virtual:fa-sandbox/worker', () => new Promise(() => {}));

test('a download of the engine that stalls ends in an error', async () => {
  vi.useFakeTimers();
  const widget = startWidget('jsr.render({})');
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(widget.errors).toMatchObject([
    { code: 'boot-failed', message: expect.stringContaining('took over 60 s') },
  ]);
});
