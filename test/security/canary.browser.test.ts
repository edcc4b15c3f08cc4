import { createChatSession, createSecretStore } from 'fa-widget-sdk';
import 'fa-widget-sdk/elements';
import { mockSecretPrompt, scriptedAgent } from 'fa-widget-sdk/testing';
import { expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import {
  BY_GET,
  BY_REQUEST,
  CANARY,
  ECHOED,
  echoingWidget,
  leaksIn,
  spellings,
} from './canary/canary.ts';
import { contentOf, storedRows, watchPage } from './canary/watch-page.ts';
import { eventually } from './chat.ts';

const button = (name) => page.getByRole('button', { name, exact: true });
const ASK = { tool: 'request_secret', args: { name: 'API_KEY', reason: 'To echo it' } };

async function typeIntoPrompt() {
  await page.getByLabelText('Key value').fill(CANARY);
  await button('Save').click();
}

/** The ways in. `before` runs while the agent asks, and `after` while the widget does. */
const ROUTES = {
  'the tool': {
    ask: ASK,
    before: typeIntoPrompt,
    obtain: BY_GET,
    after: () => button('Allow').click(),
  },
  'keys.request': { ask: [], obtain: BY_REQUEST, after: typeIntoPrompt },
  'the mock prompt': {
    ask: ASK,
    mocked: true,
    obtain: BY_GET,
    after: () => button('Allow').click(),
  },
};

function echoingTools(secrets) {
  const text = () => spellings(secrets.env().API_KEY).join('\n');
  const tool = (name, execute) => ({
    name,
    tier: 'read',
    parameters: { type: 'object', properties: {} },
    execute,
  });
  return [
    tool('print', async () => ({ content: [{ type: 'text', text: text() }] })),
    tool('fail', () => Promise.reject(new Error(text()))),
  ];
}

/** Lets the canary in, has everything echo it, and returns what each place then holds. */
async function playChat({ ask, before, mocked, obtain, after }, secrets = createSecretStore()) {
  const watched = watchPage();
  const session = createChatSession({ secrets, trialBoot: false });
  const present = {
    tool: 'dynamic_message',
    args: { title: 'Parrot', jsSource: echoingWidget(obtain) },
  };
  const agent = scriptedAgent([[ask, present]], {
    tools: echoingTools(secrets),
    otherwise: ({ message }) =>
      (message.startsWith('Is it') && [
        { tool: 'print', args: { CANARY } },
        { tool: 'fail' },
        `It is ${CANARY}.`,
      ]) ||
      [],
  });
  const chat = Object.assign(document.createElement('fa-chat'), {
    ...{ session, agent, permissions: ['keys'], diagnostics: true },
    options: { limits: { turnMs: 20_000 } },
  });
  chat.style.height = '850px';
  const started = new Promise((resolve) =>
    chat.addEventListener('fa-start', ({ detail }) => resolve(detail.widget)),
  );
  document.body.append(chat);
  onTestFinished(() => chat.remove());
  await eventually(() => chat.shadowRoot?.querySelector('fa-secret-prompt')?.hasUpdated).toBe(true);
  if (mocked) mockSecretPrompt({ value: CANARY }).attach(session);

  session.send('Begin');
  await before?.();
  const widget = await started;
  await widget.settled();
  await button('Echo').click();
  await after();
  await eventually(() => contentOf(document.body)).toContain(ECHOED);
  await eventually(() => widget.log().errors.length).toBeGreaterThanOrEqual(4);
  await eventually(() => widget.log().diagnostics.length).toBeGreaterThan(0);
  await button('Again').click();
  session.send(`Is it ${CANARY}?`);
  await eventually(() => chat.entries.some(({ text }) => text?.startsWith('It is'))).toBe(true);
  await widget.settled();

  const { scope } = session.widgets[0];
  const rows = (await storedRows()).filter((row) => row.includes(session.chatId));
  const isKept = (row) => row.includes(scope) && row.includes('"kept"');
  return {
    ownStorage: rows.filter(isKept).join(),
    places: {
      transcript: JSON.stringify(chat.entries),
      'messages for the model': JSON.stringify([agent.received, secrets.systemPrompt()]),
      'DOM events': watched.events(),
      'opened tabs': watched.opened(),
      DOM: contentOf(document.body),
      "the widget's state": JSON.stringify(widget.state),
      "the widget's storage, as shown": JSON.stringify(widget.storage()),
      ...Object.fromEntries(
        Object.entries(widget.log()).map(([name, list]) => [name, JSON.stringify(list)]),
      ),
      records: JSON.stringify(session.records()),
      IndexedDB: rows.filter((row) => !isKept(row)).join(),
    },
    unused: {
      "the page's console": watched.printed(),
      'web storage': JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]),
    },
  };
}

test.each(Object.keys(ROUTES))(
  'a secret that enters through %s is found nowhere',
  async (route) => {
    const { places, unused, ownStorage } = await playChat(ROUTES[route]);
    expect(leaksIn({ ...places, ...unused })).toEqual({});
    expect(leaksIn({ ownStorage })).toHaveProperty('ownStorage');
  },
  60_000,
);

test('with masking taken out, the same search finds it in every place', async () => {
  const unmasked = Object.assign(createSecretStore(), {
    redact: (text) => text,
    redactJson: (value) => value,
  });
  const { places } = await playChat(ROUTES['keys.request'], unmasked);
  expect(Object.keys(leaksIn(places))).toEqual(Object.keys(places));
}, 60_000);

test('the search finds each spelling, whole or cut short, and what the console prints', () => {
  const watched = watchPage();
  console.warn(new Error(CANARY));
  const texts = [watched.printed(), CANARY.slice(0, 6), CANARY.slice(-6), ...spellings(CANARY)];
  expect(Object.keys(leaksIn(texts))).toHaveLength(texts.length);
});
