import { createChatSession } from 'fa-widget-sdk';
import { scriptedAgent } from 'fa-widget-sdk/testing';
import { add, find, until } from './find.ts';
import { click, fill, press } from './user.ts';

const WIDGET = `
  let city = '';
  jsr.onEvent((action, { value }) => {
    if (action === 'city') city = value;
    else jsr.fa.emit('chosen', { city });
  });
  jsr.render({ type: 'padding', padding: 16, child: { type: 'column', spacing: 12, children: [
    { type: 'text', data: 'Where to?' },
    { type: 'textField', hint: 'City', onChange: 'city' },
    { type: 'button', text: 'Choose', icon: 'check', onPressed: 'choose' },
  ] } });`;

const agent = scriptedAgent([
  [
    { tool: 'request_secret', args: { name: 'TRAVEL_KEY', reason: 'To look up fares.' } },
    { tool: 'dynamic_message', args: { title: 'Trip', jsSource: WIDGET, heightHint: 200 } },
    'Pick a **city**.',
  ],
  'Booked.',
]);

/** Sends a message, and waits for the prompt. */
export async function ask(message: string) {
  const session = createChatSession();
  add('fa-chat', { session, agent });
  await fill(await find('textarea'), message);
  await press('Enter');
  await find('dialog[open] input[type=password]');
}

export async function giveSecret(value: string) {
  await fill(await find('input[type=password]'), value);
  await click(await find('dialog button:enabled', 'Save'));
  await find('p', 'Pick a city.');
}

/** Uses the widget, and resolves all that the model was given. */
export async function choose(city: string) {
  await fill(await find('input[placeholder=City]'), city);
  await click(await find('button', 'Choose'));
  await find('p', 'Booked.');
  await until('the run to end', () => agent.received.length > 3);
  return agent.received.map(({ text }) => text);
}
