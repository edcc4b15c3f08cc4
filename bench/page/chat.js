import 'fa-widget-sdk/standalone';
import { Conversation, createChatSession } from 'fa-widget-sdk/standalone/tools';
import { answer, LAST_WORDS, pieces } from './answer.js';
import { addHost, laidOut, nextFrame, painted } from './watch.js';
import small from './widgets/small.js?raw';

const STEP_PX = 120;

const host = addHost();
let chat, reply, saved;
const find = (selector) => chat.shadowRoot.querySelector(selector);

function message(n) {
  const id = `entry-${n}`;
  if (n % 5 === 4) return { role: 'widget', id, widgetId: id, title: `Counter ${n}` };
  if (n % 5 === 0 || n % 5 === 2)
    return { role: 'user', kind: 'user', id, text: `What about day ${n}?` };
  const text = `On **day ${n}**, take the morning train and walk along the river to the old town.`;
  return { role: 'assistant', id, text: `${text}\n\n- See the castle\n- Eat at the market` };
}

/** Closes the chat, and makes the saved data of the next: every fifth message is a widget. */
export async function prepare(length) {
  chat?.conversation.dispose();
  chat?.remove();
  const entries = Array.from({ length }, (_, n) => message(n));
  const records = entries
    .filter(({ role }) => role === 'widget')
    .map(({ id, title }) => ({ id, title, jsSource: small, heightHint: 120 }));
  saved = { entries, records };
  await painted();
}

/** From the saved data until the last widget is painted. */
export async function show() {
  const { entries, records } = saved;
  const session = createChatSession({ records });
  const agent = { run: ({ say }) => say(reply) };
  const conversation = new Conversation({ session, agent, entries });
  chat = host.appendChild(Object.assign(document.createElement('fa-chat'), { conversation }));
  await chat.updateComplete;
  if (entries.length > 0) await laidOut(find('.pages'), 'Count: 0', { fromEnd: true });
  await painted();
}

export async function open(length = 0) {
  await prepare(length);
  await show();
}

export async function stream(length, buffered) {
  reply = pieces(answer(length), buffered);
  chat.send('Plan the trip.');
  await chat.conversation.idle();
  await laidOut(find('.pages'), LAST_WORDS, { fromEnd: true });
  await painted();
}

/** Scrolls up a step in each frame. Gives the most that the text moved by anything but the step. */
export async function scroll(steps, check) {
  const scroller = find('.scroller');
  const top = (element) => element.getBoundingClientRect().top;
  let jump = 0;
  for (let step = 0; step < steps; step++) {
    const from = scroller.scrollTop;
    scroller.scrollTop -= STEP_PX;
    if (scroller.scrollTop === from) throw new Error('The chat has no more to scroll.');
    const rows = check ? [...scroller.querySelectorAll('.row')] : [];
    const read = rows.find((row) => top(row) >= top(scroller));
    const before = read && top(read);
    await (check ? painted().then(painted) : nextFrame());
    if (read) jump = Math.max(jump, Math.abs(top(read) - before));
  }
  return jump;
}
