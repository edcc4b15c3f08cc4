import type { AssistantEntry, ChatSession, OutgoingMessage, ToolEntry } from '@fa-widget/core';
import { html, nothing, render } from 'lit';
import { until } from 'lit/directives/until.js';
import { argumentsText } from '../internal/arguments-text.ts';
import { icon } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';

/** The plain words for what the SDK's own tools do. */
const ACTIVITIES = new Map<string, `${'making' | 'reading' | 'updating'}Widget` | 'askingForKey'>([
  ['dynamic_message', 'makingWidget'],
  ['read_widget', 'readingWidget'],
  ['update_widget', 'updatingWidget'],
  ['request_secret', 'askingForKey'],
]);

/** The title and the event's name in `[widget Poll] vote {"pick":2}`. A title may hold `] `. */
const WIDGET_EVENT = /^\[widget (.*?)\] ((?:(?!\] ).)*?) \{(?=["}])/;

/** The text alone can be read in several ways, so the widget's own title is tried first. */
function partsOf(message: string, title: string | undefined): (string | undefined)[] {
  const start = `[widget ${title}] `;
  if (title && message.startsWith(start)) {
    return [title, /^(.*?) \{/.exec(message.slice(start.length))?.[1]];
  }
  return WIDGET_EVENT.exec(message)?.slice(1) ?? [];
}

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

/** What a widget told the model, in words for the user. */
export function lineOf(message: OutgoingMessage, title: string | undefined, text: Strings): string {
  const [named, event] = partsOf(message.text, title);
  const name = named ?? title ?? text.untitledWidget;
  if (message.kind === 'event') return event ? `${name}: ${event}` : name;
  return message.kind === 'error' ? text.errorNotice(name) : text.overflowNotice(name);
}

/** A plain line that opens to what the model was sent. It must not pose as the user's own words. */
function widgetMessage(message: OutgoingMessage, session: ChatSession, text: Strings) {
  const title = message.widgetId && session.widget(message.widgetId)?.title;
  const isEvent = message.kind === 'event';
  return html`<details>
    <summary>
      <span class="caption">
        ${icon(isEvent ? 'spark' : 'alert')}${isEvent ? text.fromWidget : text.notice}
      </span>
      <span class="line" dir="auto"
        >${lineOf(message, title && session.secrets.redact(title), text)}</span
      >
      ${icon('chevron')}
    </summary>
    <pre dir="ltr" tabindex="0">${message.text}</pre>
  </details>`;
}

/** A message in the user's role, typed by them or sent by a widget. */
export function userMessage(
  message: OutgoingMessage,
  session: ChatSession,
  text: Strings,
  pending = false,
) {
  const typed = message.kind === 'user';
  const parts = [typed ? 'user-message' : 'widget-message', pending ? 'pending-message' : ''];
  return html`<div
    class="user ${typed ? '' : 'machine'} ${pending ? 'pending' : ''}"
    part="message ${parts.join(' ')}"
  >
    ${
      typed
        ? html`<span class="unseen">${text.you}</span>${plain(message.text)}`
        : widgetMessage(message, session, text)
    }
    ${pending ? html`<p class="caption">${icon('clock')}${text.pending}</p>` : nothing}
  </div>`;
}

export function activityOf(tool: string, text: Strings): string {
  const own = ACTIVITIES.get(tool);
  return own ? text[own] : text.usingTool(tool);
}

/** A plain line that opens to the call and its result. */
export function toolCall({ call, result }: ToolEntry, text: Strings) {
  // A widget's source can be long, so arguments are drawn only for whoever asks.
  const showArguments = ({ target }: Event) =>
    (target as HTMLDetailsElement).open &&
    render(
      html`<pre dir="ltr" tabindex="0">${call.name}${'\n'}${argumentsText(call.arguments)}</pre>`,
      (target as Element).querySelector<HTMLElement>('.call')!,
    );
  const failed = result?.isError;
  const outcome = failed ? text.toolFailed : result ? text.toolDone : text.toolRunning;
  return html`<div class="tool ${failed ? 'failed' : ''}" part="tool-call">
    ${result ? icon(failed ? 'alert' : 'check') : html`<div class="spinner"></div>`}
    <details @toggle=${showArguments}>
      <summary>
        <span class="line">${activityOf(call.name, text)}</span>
        <span class=${failed ? 'outcome' : 'unseen'}>${outcome}</span>${icon('chevron')}
      </summary>
      <div class="call"></div>
      ${result ? html`<pre part="tool-result" dir="auto" tabindex="0">${result.text}</pre>` : nothing}
    </details>
  </div>`;
}
