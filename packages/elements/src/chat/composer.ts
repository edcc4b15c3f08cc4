import { fitToText, growsWithText, isComposing } from '@fa-widget/renderer/typing';
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { icon } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';

interface Composer {
  text: Strings;
  running: boolean;
  send: (message: string) => void;
  stop: () => void;
}

function submitOnEnter(event: KeyboardEvent) {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}

/** The message field. It stays usable during a run, because a message then steers the run. */
export function composer({ text, running, send, stop }: Composer) {
  const fieldOf = ({ currentTarget }: Event) =>
    (currentTarget as Element).closest('form')!.querySelector('textarea')!;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const field = fieldOf(event);
    const message = field.value.trim();
    field.value = '';
    fitToText(field);
    field.focus();
    if (message) send(message);
  };
  // The button is about to go, and would take the focus with it.
  const onStop = (event: Event) => {
    fieldOf(event).focus();
    stop();
  };
  return html`<form class="composer" part="composer" @submit=${onSubmit}>
    <textarea
      part="input"
      rows="1"
      dir="auto"
      aria-label=${text.message}
      placeholder=${text.messagePlaceholder}
      @keydown=${submitOnEnter}
      ${ref(growsWithText)}
    ></textarea>
    <slot name="composer-actions"></slot>
    ${
      running
        ? html`<button
            type="button"
            class="icon-button halt"
            part="stop-button"
            aria-label=${text.stop}
            title=${text.stop}
            @click=${onStop}
          >
            ${icon('stop')}
          </button>`
        : nothing
    }
    <button class="icon-button send" part="send-button" aria-label=${text.send} title=${text.send}>
      ${icon('up')}
    </button>
  </form>`;
}
