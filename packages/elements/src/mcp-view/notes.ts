import { html, nothing, render } from 'lit';

/** All that the view says in its own voice. */
export const NOTES = {
  cancelled: 'The widget was cancelled.',
  refused: 'The widget was not shown. The assistant has been told why.',
  notPassed: 'This client did not pass the widget on, so it cannot be shown.',
  noHost: (cause: string) => `This page works only inside an MCP client: ${cause}`,
  failed: (cause: string) => `The widget could not start: ${cause}`,
  sent: 'Sent to the chat. If it does not appear there, copy it from here.',
  inContext:
    'This client did not take a message from the widget. The assistant gets this with the next one that you send:',
  notSent: 'This client did not take a message from the widget. Copy this into the chat:',
  noLinks: 'This client does not open links from widgets. Copy this address:',
  noDownloads: (name: string) => `This client does not save files. Copy the content of ${name}:`,
  notLoaded: (cause: string) =>
    `The saved state could not be read, so the widget starts afresh and saves nothing: ${cause}.`,
  notSaved: (cause: string) => `Changes in this widget are not being saved: ${cause}.`,
};

interface Note {
  text: string;
  /** For the user to copy. */
  quote?: string;
  folded?: boolean;
}

type Topic = 'end' | 'message' | 'state' | 'take';

const quoted = (quote?: string) =>
  quote === undefined ? nothing : html`<pre tabindex="0" dir="auto">${quote}</pre>`;

const drawNote = ({ text, quote, folded }: Note) =>
  folded
    ? html`<details class="note">
        <summary>${text}</summary>
        ${quoted(quote)}
      </details>`
    : html`<div class="note">
        <p>${text}</p>
        ${quoted(quote)}
      </div>`;

/** The notes below the tile: the latest on each topic. */
export class Notes {
  readonly element = Object.assign(document.createElement('div'), { role: 'status', lang: 'en' });
  readonly #notes = new Map<Topic, Note>();

  show(topic: Topic, note: Note): void {
    this.#notes.set(topic, note);
    this.#draw();
  }

  hide(topic: Topic): void {
    if (this.#notes.delete(topic)) this.#draw();
  }

  #draw(): void {
    render([...this.#notes.values()].map(drawNote), this.element);
  }
}
