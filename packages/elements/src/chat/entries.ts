import type { AssistantEntry, OutgoingMessage, ToolEntry } from '@fa-widget/core';
import { html, nothing, render } from 'lit';
import { until } from 'lit/directives/until.js';
import { argumentsText } from '../internal/arguments-text.ts';
import { icon } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';

/** Past either, a tool's result gets a box that scrolls. */
const LONG_RESULT = { characters: 600, lines: 8 };

let renderMarkdown: ((text: string, strings: Strings) => unknown) | undefined;

const plain = (text: string) => html`<p class="text" dir="auto">${text}</p>`;

function formatted(text: string, strings: Strings) {
  if (renderMarkdown) return renderMarkdown(text, strings);
  const loaded = import('./markdown.ts').then(
    (module) => (renderMarkdown = module.renderMarkdown)(text, strings),
    () => plain(text),
  );
  return until(loaded, plain(text));
}

export const assistantMessage = (entry: AssistantEntry, text: Strings) =>
  html`<div class="assistant" part="message assistant-message">
    <span class="unseen">${text.assistant}</span>${formatted(entry.text, text)}
  </div>`;

/** A message in the user's role. One that the user did not type says so, lest it pose as theirs. */
export function userMessage(message: OutgoingMessage, text: Strings, pending = false) {
  const typed = message.kind === 'user';
  const sender = message.kind === 'event' ? text.fromWidget : text.notice;
  const parts = [typed ? 'user-message' : 'widget-message', pending ? 'pending-message' : ''];
  return html`<div
    class="user ${typed ? '' : 'machine'} ${pending ? 'pending' : ''}"
    part="message ${parts.join(' ')}"
  >
    ${
      typed
        ? html`<span class="unseen">${text.you}</span>`
        : html`<p class="caption">
            ${icon(message.kind === 'event' ? 'spark' : 'alert')}${sender}
          </p>`
    }
    ${plain(message.text)}
    ${pending ? html`<p class="caption">${icon('clock')}${text.pending}</p>` : nothing}
  </div>`;
}

function toolResult(text: string) {
  const long = text.length > LONG_RESULT.characters || text.split('\n').length > LONG_RESULT.lines;
  return long
    ? html`<pre class="result" part="tool-result" tabindex="0">${text}</pre>`
    : html`<p class="text result" part="tool-result" dir="auto">${text}</p>`;
}

export function toolCall({ call, result }: ToolEntry, text: Strings) {
  // A widget's source can be long, so arguments are drawn only for whoever asks.
  const showArguments = ({ target }: Event) =>
    render(
      html`<pre dir="ltr" tabindex="0">${argumentsText(call.arguments)}</pre>`,
      target as HTMLElement,
    );
  const outcome = result?.isError ? text.toolFailed : text.toolDone;
  return html`<div class="tool ${result?.isError ? 'failed' : ''}" part="tool-call">
    ${result ? icon(result.isError ? 'alert' : 'check') : html`<div class="spinner"></div>`}
    <details @toggle=${showArguments}>
      <summary>
        <code>${call.name}</code>
        <span class="unseen">${result ? outcome : text.toolRunning}</span>${icon('chevron')}
      </summary>
    </details>
    ${result ? toolResult(result.text) : nothing}
  </div>`;
}
