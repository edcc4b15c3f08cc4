import { createChatSession } from 'fa-widget-sdk';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.mock('@fa-widget/runtime/review', () => new Promise(() => {}));

test('a download of the review that stalls does not leave the call unanswered', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const session = createChatSession();
  const widget = { title: 'Poll', jsSource: 'jsr.render({})' };
  const results = session.runToolCalls([{ id: 'a', name: 'dynamic_message', arguments: widget }]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await results).toMatchObject([{ isError: false }]);
  expect(session.widgets).toHaveLength(1);
});
