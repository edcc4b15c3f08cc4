// @vitest-environment jsdom
import { ChatSession } from '@fa-widget/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Notes } from './notes.ts';
import { StateKeeper } from './saved-state.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function keep({ capabilities = { serverTools: {} }, viewState } = {}) {
  const saves = [];
  const app = {
    getHostCapabilities: () => capabilities,
    getHostContext: () => ({ viewState }),
    setViewState: vi.fn(),
    async callServerTool({ arguments: { action, state } }) {
      if (action === 'save') saves.push(state.storage.n);
      return { content: [{ type: 'text', text: '{"value":null}' }] };
    },
  };
  const notes = new Notes();
  const keeper = new StateKeeper(app, 'key', notes);
  await keeper.load();
  const session = new ChatSession({ records: [{ id: 'w', title: 'W', jsSource: '' }] });
  await session.ready;
  await keeper.follow(session, 'w');
  let n = 0;
  async function change({ byTap = true, thenWait = 500 } = {}) {
    if (byTap) dispatchEvent(new Event('pointerdown'));
    await session.store.writeStorage(session.widget('w').scope, {
      key: 'n',
      value: ++n,
      writer: 'w',
    });
    await vi.advanceTimersByTimeAsync(thenWait);
  }
  return { app, keeper, notes, saves, change };
}

test('makes one call to the server for a burst of taps', async () => {
  const { saves, change } = await keep();
  for (let tap = 0; tap < 20; tap++) await change();
  expect(saves).toEqual([]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(saves).toEqual([20]);
});

test("does not follow a timer's ticks, and saves the last when the frame ends", async () => {
  const { keeper, saves, change } = await keep();
  await change();
  for (let tick = 0; tick < 600; tick++) await change({ byTap: false, thenWait: 1000 });
  expect(saves).toHaveLength(2);
  await keeper.flush();
  await keeper.flush();
  expect(saves.slice(2)).toEqual([601]);
});

test('writes nowhere in a read-only chat, and says so', async () => {
  const capabilities = { serverTools: {}, viewState: { maxBytes: 1, readOnly: true } };
  const { app, notes, saves, change } = await keep({ capabilities });
  await change({ thenWait: 60_000 });
  expect([saves, app.setViewState.mock.calls]).toEqual([[], []]);
  expect(notes.element.textContent).toContain('this chat is read-only');
});

test('leaves a state of a later format as it is', async () => {
  const capabilities = { viewState: { maxBytes: 1000 } };
  const { app, notes, change } = await keep({
    capabilities,
    viewState: { format: 2, storage: {} },
  });
  await change({ thenWait: 60_000 });
  expect(app.setViewState).not.toHaveBeenCalled();
  expect(notes.element.textContent).toContain('a format that this version does not know');
});
