import { ChatSession, Conversation } from '@fa-widget/core';
import { scriptedAgent } from '@fa-widget/testing';
import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  button,
  COUNTER,
  eventually,
  expectAccessible,
  expectGone,
  expectShown,
  heard,
  mount,
  nextTask,
  text,
} from '../test/page.ts';

const composer = page.getByRole('textbox', { name: 'Message' });
const PRESENT = {
  tool: 'dynamic_message',
  args: { title: 'Tally', jsSource: COUNTER, heightHint: 120 },
};
const EVENT = '[widget Tally] counted {"count":1}';
const parts = (chat, name) => [...chat.shadowRoot.querySelectorAll(`[part~=${name}]`)];

function mountChat(agent, properties) {
  const chat = mount('fa-chat', { session: new ChatSession(), agent, ...properties });
  chat.style.height = '800px';
  return chat;
}

test('Enter sends, Shift+Enter breaks the line, and a blank message is not sent', async () => {
  const agent = scriptedAgent(['Hello']);
  const transcripts = heard(mountChat(agent), 'fa-transcript');
  await composer.click();
  await userEvent.keyboard(' {Enter}one{Shift>}{Enter}{/Shift}two{Enter}');
  await expectShown(text('Hello'));
  expect(agent.received).toEqual([{ kind: 'user', text: 'one\ntwo' }]);
  expect(transcripts.at(-1).entries.map(({ role }) => role)).toEqual(['user', 'assistant']);
  await expect.element(composer).toHaveValue('');
});

test("a widget's event during a run is pending until the model takes it", async () => {
  const hold = Promise.withResolvers();
  const chat = mountChat(scriptedAgent([[PRESENT, () => hold.promise, 'Noted']]));
  chat.send('Count');
  await expectShown(page.getByText("Dynamic message 'Tally' presented"));
  await expectShown(button('Count 0'));
  await button('Count 0').click();
  await eventually(() => parts(chat, 'pending-message')[0]?.textContent).toContain(EVENT);

  hold.resolve();
  await expectShown(text('Noted'));
  expect(parts(chat, 'pending-message')).toEqual([]);
  expect(parts(chat, 'widget-message')[0].textContent).toContain('Sent by a widget');
});

test('Stop ends the run', async () => {
  const chat = mountChat(scriptedAgent([[() => new Promise(() => {}), 'Too late']]));
  chat.send('Think');
  await button('Stop').click();
  await expectGone(button('Stop'));
  expect(chat.entries).toHaveLength(1);
  expect(composer.element().matches(':focus')).toBe(true);
});

test('a message that cannot be delivered is kept, and Retry sends it', async () => {
  const chat = mountChat(scriptedAgent([() => Promise.reject(new Error('Offline')), 'Back']));
  chat.send('Anyone?');
  await expect
    .element(page.getByRole('alert'))
    .toHaveTextContent('A message was not delivered. Offline');
  await expectShown(text('Anyone?'));
  await button('Retry').click();
  await expectShown(text('Back'));
  await expectGone(page.getByRole('alert'));
});

test('it asks for approval and then for the secret, which it never shows', async () => {
  const session = new ChatSession({ approval: { mode: 'always-ask' } });
  const request = { tool: 'request_secret', args: { name: 'TOKEN', reason: 'To sign in' } };
  const chat = mountChat(scriptedAgent([[request, 'So it is hunter2']]), { session });
  chat.send('Sign in');
  await button('Allow once').click();
  await page.getByLabelText('Key value').fill('hunter2');
  await button('Save').click();
  await expectShown(text('So it is ***'));
  expect(chat.shadowRoot.innerHTML).not.toContain('hunter2');
});

test("a tool call's arguments are shown on request", async () => {
  mountChat(scriptedAgent([{ tool: 'search', args: { query: 'cats' } }])).send('Find');
  await expectShown(text('Tool search not found'));
  await text('search').click();
  await expectShown(text('query: "cats"'));
});

test("the assistant's Markdown is formatted, but runs and loads nothing", async () => {
  const reply = [
    '**Bold** & `a<b` [safe](https://example.test/) [unsafe](javascript:alert(1))',
    '![cat](https://example.test/cat.png) <img src=x>',
    '- one\n- two',
  ].join('\n\n');
  const chat = mountChat(scriptedAgent([reply]));
  chat.send('Format');
  await expectShown(page.getByRole('listitem').first());
  const [message] = parts(chat, 'assistant-message');
  expect(message.textContent).toContain('Bold & a<b safe unsafe');
  expect(message.textContent).toContain('<img src=x>');
  expect(message.querySelector('img')).toBeNull();
  expect([...message.querySelectorAll('a')].map((link) => link.textContent)).toEqual([
    'safe',
    'cat',
  ]);
});

test('a move in the DOM keeps the run, and a removal stops it', async () => {
  let signal;
  const chat = mountChat(
    scriptedAgent([(context) => new Promise(() => (signal = context.signal))]),
  );
  chat.send('Think');
  await expectShown(button('Stop'));
  mount('div').append(chat);
  await nextTask();
  expect(signal.aborted).toBe(false);
  chat.remove();
  await eventually(() => signal.aborted).toBe(true);
});

test('a chat of 500 widgets opens at its end, and starts only those that are seen', async () => {
  const ids = Array.from({ length: 500 }, (_, index) => `w${index}`);
  const records = ids.map((id, count) => ({
    id,
    title: id,
    jsSource: COUNTER,
    initialState: { count },
  }));
  const entries = ids.map((id) => ({ role: 'widget', id, widgetId: id, title: id }));
  const conversation = new Conversation({
    session: new ChatSession({ records }),
    agent: scriptedAgent([]),
    entries,
  });
  onTestFinished(() => conversation.dispose());
  const chat = mountChat(undefined, { conversation });
  const starts = heard(chat, 'fa-start');
  const shown = (index) => parts(chat, 'widget')[index]?.running?.state.tree?.text;
  await eventually(() => shown(499)).toBe('Count 499');

  parts(chat, 'widget')[0].scrollIntoView();
  await eventually(() => shown(0)).toBe('Count 0');
  expect(starts.length).toBeLessThan(12);

  await eventually(() => chat.shadowRoot.querySelector('.jump')).not.toBeNull();
  chat.shadowRoot.querySelector('.jump').click();
  await eventually(() => chat.shadowRoot.querySelector('.jump')).toBeNull();
});

test.each(['light', 'dark'])('it is accessible in %s', async (theme) => {
  const agent = scriptedAgent([
    ['A [link](https://example.test/) and `code`', { tool: 'missing' }, PRESENT],
    () => Promise.reject(new Error('Offline')),
  ]);
  const chat = mountChat(agent, { theme });
  await expectShown(page.getByText('Ask for something'));
  await expectAccessible(chat);
  chat.send('Hello');
  await expectShown(button('Count 0'));
  await button('Count 0').click();
  await expectShown(page.getByRole('alert'));
  await expectAccessible(chat);
});

test('a stream fires few fa-transcript events, and the next page finds the reply in the store', async () => {
  async function* pieces() {
    for (let n = 0; n < 5_000; n++) yield 'ab ';
  }
  const session = new ChatSession();
  const chat = mountChat({ run: ({ say }) => say(pieces()) }, { session });
  const transcripts = heard(chat, 'fa-transcript');
  await chat.updateComplete;
  chat.send('Hi');
  await expect.poll(() => transcripts.at(-1)?.entries[1]?.text.length).toBe(15_000);
  expect(transcripts.length).toBeLessThan(5);

  const { chatId, store } = session;
  const next = mountChat(scriptedAgent([]), { session: new ChatSession({ chatId, store }) });
  await expect.poll(() => next.entries).toEqual(chat.entries);
});
