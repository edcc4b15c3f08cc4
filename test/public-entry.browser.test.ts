import { createChatSession } from 'fa-widget-sdk';
import { expect, test } from 'vitest';

test('in a browser, a second session finds the widgets of the first', async () => {
  const first = createChatSession();
  const args = { title: 'Poll', jsSource: 'jsr.render({type: "text"})', initialState: { n: 1 } };
  await first.runToolCalls([{ id: 'a', name: 'dynamic_message', arguments: args }]);

  const second = createChatSession({ chatId: first.chatId });
  await second.ready;
  const widget = second.widgetForToolCall('a');
  expect(widget).toMatchObject({ ...args, replayed: true });
  expect((await second.store.readStorage(widget.scope)).entries).toEqual({ n: 1 });
});
