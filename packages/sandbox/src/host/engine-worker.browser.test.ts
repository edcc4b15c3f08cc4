import { expect, onTestFinished, test, vi } from 'vitest';
import { runWidget } from '../test/run-widget.ts';

test('when the worker dies unseen, the next widget to be tapped is not blamed, and keeps its tap', async () => {
  const post = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => post.mockRestore());
  const source = 'jsr.onEvent((id) => console.log(id))';
  const [tapped, other] = [await runWidget(source), await runWidget(source)];
  post.mock.contexts[0].terminate();
  await tapped.send('tap');
  expect(tapped).toMatchObject({ errors: [], restarts: 1 });
  expect(other).toMatchObject({ errors: [], restarts: 1, unhandled: [] });

  const back = await runWidget(source);
  for (const input of tapped.unhandled) input(back.sandbox);
  await back.sandbox.settled();
  expect(back.lines()).toEqual(['tap']);
});
