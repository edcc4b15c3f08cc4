// The one-time page on which the user of an MCP server gives a secret.
import {
  type ChatSession,
  messageOf,
  Prompts,
  type SecretAnswer,
  SecretStore,
} from '@fa-widget/core';
import { css, html, render } from 'lit';
import { FaSecretPrompt } from '../secret-prompt/secret-prompt.ts';

const styles = css`
  html {
    color-scheme: light dark;
    font:
      16px / 1.5 system-ui,
      sans-serif;
  }
  body {
    display: grid;
    place-content: center;
    min-height: 90vh;
    padding-inline: 16px;
    text-align: center;
  }
`;

const request = JSON.parse(document.getElementById('request')!.textContent) as {
  name: string;
  reason: string;
};
const prompts = new Prompts();
// The prompt uses no other part of a session.
const session = { prompts, secrets: new SecretStore() } as ChatSession;
const prompt = Object.assign(new FaSecretPrompt(), { theme: 'auto', session });

const innerTarget = (event: Event) => event.composedPath()[0] as HTMLElement;

// Nobody is writing a message on this page, so the field takes keys at once.
prompt.addEventListener('focusin', (event) => {
  if (innerTarget(event).autofocus) innerTarget(event).querySelector('input')?.focus();
});
// Someone who comes back with the key clicks anywhere, which must not use the link up as a decline.
prompt.addEventListener(
  'pointerdown',
  (event) => {
    if (!(innerTarget(event) instanceof HTMLDialogElement)) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

async function send(answer: SecretAnswer | null): Promise<void> {
  const response = await fetch(location.href, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(answer ?? { declined: true }),
  });
  if (!response.ok) throw new Error(await response.text());
}

function show(text: string, retry?: () => void): void {
  const button = retry && html`<p><button @click=${retry}>Try again</button></p>`;
  render(
    html`<main>
      <p role="status">${text}</p>
      ${button}
    </main>`,
    document.body,
  );
}

async function ask(): Promise<void> {
  const answer = await prompts.ask('secret', { ...request, asker: { kind: 'agent' } });
  try {
    await send(answer);
    show(`${answer ? `${answer.name} is saved` : 'Nothing was saved'}. You can close this page.`);
  } catch (error) {
    show(`Your answer was not taken. ${messageOf(error)}`, () => void ask());
  }
}

document.adoptedStyleSheets = [styles.styleSheet!];
document.body.append(prompt);
void ask();
