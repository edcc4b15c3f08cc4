import type { ScriptedAgent } from 'fa-widget-sdk/testing';
import { within } from 'shadow-dom-testing-library';
import { expect, userEvent, waitFor } from 'storybook/test';
import preview from '../../.storybook/preview.ts';
import { readToolbar } from '../../.storybook/toolbar.ts';
import { STAND_IN, standInModel } from './stand-in-model.ts';
import { WEEKEND } from './topics.ts';
import { WelcomeChat } from './welcome-chat.tsx';

const SECRET = 'rail_live_7Hq2x9';
const patiently = { timeout: 20_000 };

/** Not `findByShadow…`, which prints the whole page on each try and so holds up the story. */
const find = (what: string | RegExp, query: () => HTMLElement | null) =>
  waitFor(() => {
    const found = query();
    if (!found) throw new Error(`The chat does not show ${what}.`);
    return found;
  }, patiently);

function visit(page: HTMLElement) {
  const chat = within(page);
  const button = (name: string) => find(name, () => chat.queryByShadowRole('button', { name }));
  const text = (shown: string | RegExp) =>
    find(shown, () => chat.queryAllByShadowText(shown)[0] ?? null);
  const field = (label: string) => find(label, () => chat.queryByShadowLabelText(label));
  const press = async (name: string) => userEvent.click(await button(name));
  const type = async (label: string, value: string) => userEvent.type(await field(label), value);
  const giveKey = async (key: string) => {
    await type('Key value', key);
    await press('Save');
  };
  return {
    element: page.querySelector('fa-chat')!,
    chat,
    button,
    text,
    field,
    press,
    type,
    giveKey,
  };
}

const meta = preview.meta({
  title: 'Welcome/Chat',
  parameters: {
    layout: 'fullscreen',
    options: { selectedPanel: 'storybook/interactions/panel' },
    actions: { disable: true },
    controls: { disable: true },
  },
  render: (_, { globals }) => <WelcomeChat {...readToolbar(globals)} />,
});

/** Pick a suggestion, type a question or connect a model. The tools and the sandbox are real. */
export const TryIt = meta.story({
  name: 'Try it yourself',
  play: async ({ canvasElement }) => {
    await expect(await visit(canvasElement).text('Book Annecy')).toBeVisible();
  },
});

/**
 * The model presents a widget, a click in it comes back as a user message, and the model asks for
 * a key that it never sees. Only the model is scripted: the tools and the sandbox are real.
 */
export const WidgetAndSecret = meta.story({
  name: 'A widget and a secret',
  play: async ({ canvasElement, globals, step }) => {
    if (readToolbar(globals).manual) return;
    const { element, chat, button, text } = visit(canvasElement);
    const agent = element.agent as ScriptedAgent;

    await step('The agent presents a widget', async () => {
      await text(/^Dynamic message 'Weekend away' presented to the user/);
      await expect(await button('Book Annecy')).toBeVisible();
    });

    await step('A click in it becomes a user message', async () => {
      await userEvent.click(await text('Marseille'));
      await userEvent.click(await button('Book Marseille'));
      const message = '[widget Weekend away] book {"place":"Marseille","nights":2,"total":224}';
      await waitFor(
        () => expect(agent.received).toContainEqual({ kind: 'event', text: message }),
        patiently,
      );
      await expect(await text('Weekend away: book')).toBeVisible();
    });

    await step('The agent asks for a secret', async () => {
      await text('A key is needed');
      await expect(chat.getByShadowLabelText('Key name')).toHaveValue('RAIL_API_KEY');
      await userEvent.type(chat.getByShadowLabelText('Key value'), SECRET);
      await userEvent.click(await button('Save'));
      await text('Secret RAIL_API_KEY saved and available as $RAIL_API_KEY.');
    });

    await step('A tool can use the value, but the transcript never holds it', async () => {
      await text('201 Created: seats to Marseille, with the key ***');
      await text(/without ever seeing it/);
      await expect(element.session!.secrets.env()).toEqual({ RAIL_API_KEY: SECRET });
      await expect(JSON.stringify([element.entries, agent.received])).not.toContain(SECRET);
      await expect(element.shadowRoot!.innerHTML).not.toContain(SECRET);
    });
  },
});

/** The stories below only test the first screen, so the sidebar leaves them out. */
export const EachSuggestion = meta.story({
  tags: ['!dev'],
  play: async ({ canvasElement }) => {
    const { element, text, field, press, type } = visit(canvasElement);
    await text('Book Annecy');

    await press('Table and chart');
    await text('Nantes, €298');

    await press('A form');
    await press('Send details');
    await text('Enter the name for the ticket.');
    await type('Name', '李明');
    await type('Email', 'li@example.com');
    await press('Send details');
    await text(/^Thank you/);

    await press('A repair');
    await text(/^The review sent it back/);
    await text('€37.95');

    await press('An update');
    await userEvent.click(await field('Charger'));
    await press('Check the forecast');
    await text('1 of 5 packed');

    // A finding of the review would follow a result's first line.
    const { received } = element.agent as ScriptedAgent;
    const presented = received.filter(({ text }) => text.startsWith('Dynamic message'));
    await expect(presented.map(({ text }) => text.split('\n').slice(1))).toEqual([
      [],
      [],
      [],
      [],
      [],
    ]);
  },
});

export const TypedQuestions = meta.story({
  tags: ['!dev'],
  play: async ({ canvasElement }) => {
    const { element, text } = visit(canvasElement);
    await text('Book Annecy');
    element.send(WEEKEND.question);
    element.send('Who wrote Middlemarch?');
    await text(/^I am a script/);
    await expect(element.session!.widgets.map(({ title }) => title)).toEqual([
      'Weekend away',
      'Weekend away',
    ]);
  },
});

export const ShortKey = meta.story({
  tags: ['!dev'],
  play: async ({ canvasElement }) => {
    const { element, text, press, giveKey } = visit(canvasElement);
    await text('Book Annecy');
    await press('A secret');
    await giveKey('zqx');
    await text(/too short to be masked/);
    await expect(JSON.stringify(element.entries)).not.toMatch(/key zqx|without ever seeing/);
  },
});

export const OwnModel = meta.story({
  tags: ['!dev'],
  play: async ({ canvasElement, msw }) => {
    const { element, text, press, type, giveKey } = visit(canvasElement);
    const { handler, bodies } = standInModel(SECRET);
    msw.use(handler);
    const connect = async (key: string) => {
      await press('Connect');
      await giveKey(key);
      await text('small answers');
      element.send('Greet me.');
    };
    await text('Book Annecy');
    await press('Use your own model');
    await type('OpenAI-compatible address', `${STAND_IN}/`);
    await type('Model', 'small');

    await connect('a-wrong-key');
    await text(/401 Wrong key: Bearer \*\*\*/);
    await press('Disconnect');
    await press('Use your own model');

    await connect(SECRET);
    await text('Written by the stand-in');
    await text('There it is.');
    await expect(bodies).toHaveLength(2);
    await expect(element.session!.secrets.names()).toEqual([]);
    const kept = [bodies, element.entries, { ...localStorage }, { ...sessionStorage }];
    await expect(JSON.stringify(kept)).not.toContain(SECRET);
  },
});
