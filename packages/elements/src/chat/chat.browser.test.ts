// @module-tag real-input
import { ChatSession } from '@fa-widget/core';
import { scriptedAgent } from '@fa-widget/testing';
import { expect, test } from 'vitest';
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
  await expectShown(text('Making a widget'));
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
  expect(composer.element().matches(':focus')).toBe(true);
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

test('a tool call is a plain line that opens to its arguments and result', async () => {
  mountChat(scriptedAgent([{ tool: 'search', args: { query: 'cats' } }])).send('Find');
  await expectShown(text('Failed'));
  await expect.element(text('Tool search not found')).not.toBeVisible();
  await text('Using search').click();
  await expectShown(page.getByText('query: "cats"'));
  await expectShown(text('Tool search not found'));
});

test("a widget's event is a plain line that opens, apart from what the user types", async () => {
  const hold = Promise.withResolvers();
  const chat = mountChat(scriptedAgent([[PRESENT, () => hold.promise, 'Noted']]));
  chat.send('Count');
  await expectShown(button('Count 0'));
  await button('Count 0').click();
  await expectShown(text('Tally: counted'));
  chat.send('And again');
  hold.resolve();
  await expectShown(text('Noted'));
  expect(parts(chat, 'user-message').map((each) => each.querySelector('p').textContent)).toEqual([
    'Count',
    'And again',
  ]);
  await expect.element(text(EVENT)).not.toBeVisible();
  await text('Tally: counted').click();
  await expectShown(text(EVENT));
});

test('a placeholder stands for a widget while its call streams', async () => {
  const run = ({ streamCall }) => {
    streamCall('call-1', 'dynamic_message', '{"title":"Tally","jsSource":"jsr.re');
    return new Promise(() => {});
  };
  mountChat({ run }).send('Count');
  await expectShown(text('Tally'));
  await expect.element(text('Thinking…')).not.toBeVisible();
  await button('Stop').click();
  await expectGone(text('Tally'));
});

test("typing fires none of the page's one-key shortcuts", async () => {
  const keys = [];
  const parent = mount('div', { onkeydown: ({ key }) => keys.push(key) });
  parent.append(mountChat(scriptedAgent([])));
  await composer.click();
  await userEvent.keyboard('g/?{Escape}');
  await expect.element(composer).toHaveValue('g/?');
  expect(keys).toEqual(['Escape']);
});

test('a table of six columns scrolls at 390 px, and breaks no word', async () => {
  const row = (cell) => `|${` ${cell} |`.repeat(6)}`;
  const chat = mountChat(scriptedAgent([['Destination', '-', 'Copenhagen'].map(row).join('\n')]));
  chat.style.width = '390px';
  chat.send('Compare');
  await expectShown(page.getByRole('table'));
  const table = page.getByRole('table').element();
  expect(table.rows[1].offsetHeight).toBeLessThan(45);
  expect(table.parentElement.offsetWidth).toBeLessThan(390);
  expect(table.parentElement.scrollWidth).toBeGreaterThan(390);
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
