import { html, render } from 'lit';
import { layOut } from '@fa-widget/tree';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TREE_STRINGS } from '../strings.ts';
import { lazyView } from './lazy-view.ts';
import { drawingDone } from './pending-work.ts';

const module = { view: () => html`Drawn` };

function mount(load) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const host = document.createElement('div');
  const stage = { strings: TREE_STRINGS, report: vi.fn() };
  const part = render(lazyView(load)(layOut({ type: 'dialog' }).root, stage), host);
  onTestFinished(() => {
    part.setConnected(false);
    vi.useRealTimers();
  });
  return { host, stage, part };
}

test.each([
  ['a pause', () => vi.advanceTimersByTime(1000)],
  ['a press on its button', (host) => host.querySelector('button').click()],
  ['the return of the network', () => dispatchEvent(new Event('online'))],
])('a view that did not load says so, and is drawn after %s', async (_, retry) => {
  const { host, stage } = mount(vi.fn().mockRejectedValueOnce('offline').mockResolvedValue(module));
  await drawingDone();
  expect(host.querySelector('[role=alert]').textContent).toBe('This part did not load.');
  expect(stage.report.mock.calls[0][1].code).toBe('draw-failed');
  retry(host);
  await drawingDone();
  expect(host.textContent).toBe('Drawn');
});

test('it stops trying by itself, and tells the author once', async () => {
  const load = vi.fn().mockRejectedValue('gone');
  const { stage } = mount(load);
  await vi.advanceTimersByTimeAsync(600_000);
  expect([load.mock.calls.length, stage.report.mock.calls.length]).toEqual([4, 1]);
});

test('a download that stalls is shown as failed, and is drawn if it still arrives', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const { host } = mount(() => promise);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(host.textContent).toContain('This part did not load.');
  resolve(module);
  await vi.advanceTimersByTimeAsync(0);
  expect(host.textContent).toBe('Drawn');
});
