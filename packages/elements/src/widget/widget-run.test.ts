import { expect, onTestFinished, test, vi } from 'vitest';
import { WidgetRun } from './widget-run.ts';

vi.mock('@fa-widget/runtime', () => new Promise(() => {}));
vi.mock('./tree-view.ts', () => ({}));

test('a download of the runtime that stalls ends in an error', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const run = new WidgetRun({ failedToStart() {}, changed() {} });
  void run.start();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(run.summary.failure).toEqual({
    code: 'boot-failed',
    message:
      'The widget could not start: its code took over 30 s to download. Check the connection and retry.',
  });
});
