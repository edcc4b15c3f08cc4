import { FaChat } from 'fa-widget-sdk/react';
import type { ScriptedAgent } from 'fa-widget-sdk/testing';
import { useState } from 'react';
import { within } from 'shadow-dom-testing-library';
import { expect, waitFor } from 'storybook/test';
import preview from '../../.storybook/preview.ts';
import { readToolbar, type Toolbar } from '../../.storybook/toolbar.ts';
import './chat.css';
import { travelChat } from './travel-agent.ts';

const SECRET = 'rail_live_7Hq2x9';
const patiently = { timeout: 20_000 };

/** Not `findByShadow…`, which prints the whole page on each try and so holds up the story. */
const find = (what: string | RegExp, query: () => HTMLElement | null) =>
  waitFor(() => {
    const found = query();
    if (!found) throw new Error(`The chat does not show ${what}.`);
    return found;
  }, patiently);

function Chat({ theme, locale, width }: Toolbar) {
  // In state, so that the chat goes on when the toolbar changes.
  const [chat] = useState(travelChat);
  return (
    <div className={`welcome-chat ${theme}`}>
      <FaChat {...chat} theme={theme} locale={locale} style={{ maxWidth: width }} />
    </div>
  );
}

const meta = preview.meta({
  title: 'Welcome/Chat',
  parameters: {
    layout: 'fullscreen',
    options: { selectedPanel: 'storybook/interactions/panel' },
    actions: { disable: true },
    controls: { disable: true },
  },
  render: (_, { globals }) => <Chat {...readToolbar(globals)} />,
});

/**
 * The model presents a widget, a click in it comes back as a user message, and the model asks for
 * a key that it never sees. Only the model is scripted: the tools and the sandbox are real.
 */
export const WidgetAndSecret = meta.story({
  name: 'A widget and a secret',
  play: async ({ canvasElement, globals, step, userEvent }) => {
    if (readToolbar(globals).manual) return;
    const element = canvasElement.querySelector('fa-chat')!;
    const agent = element.agent as ScriptedAgent;
    const chat = within(canvasElement);
    const button = (name: string) => find(name, () => chat.queryByShadowRole('button', { name }));
    const text = (shown: string | RegExp) => find(shown, () => chat.queryByShadowText(shown));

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
      await expect(await text(message)).toBeVisible();
    });

    await step('The agent asks for a secret', async () => {
      await text('Fa needs a key');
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

/** The same chat, left for you to click through. Any made-up key will do. */
export const TryIt = meta.story({
  name: 'Try it yourself',
  play: async ({ canvasElement }) => {
    const book = await find('the widget', () =>
      within(canvasElement).queryByShadowText('Book Annecy'),
    );
    await expect(book).toBeVisible();
  },
});
