import { MAX_MARKDOWN_LENGTH } from '@fa-widget/tree';
import { noChange, render } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { BlockReader } from './block-reader.ts';
import { drawToken } from './draw-tokens.ts';
import type { ProseHost } from './host.ts';
import { PlainText } from './plain-text.ts';
import { proseStyles } from './prose.styles.ts';
import { inLaterSlice, inSlice } from './slices.ts';

export type { ProseHost };

/** A longer text is drawn as if it were streamed, this much in each task. */
const STEP_LENGTH = 8_000;

/** The DOM of one text. Each block has an element of its own, which is touched only if it changes. */
class Document {
  readonly element = Object.assign(document.createElement('div'), { className: 'prose' });
  readonly #reader: BlockReader;
  readonly #parts: HTMLElement[] = [];
  #text = '';
  /** The text that passed a limit, and how it is shown. More of the same text is not tried again. */
  #refused: { text: string; view: PlainText } | undefined;

  constructor(readonly host: ProseHost) {
    this.#reader = new BlockReader(host.breaks ?? false);
  }

  show(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    const later = inSlice(this.#step);
    if (!later) return;
    this.host.waitFor?.(later);
    // It holds about the room that it will need.
    if (!this.element.firstChild) this.element.append(text.slice(0, STEP_LENGTH));
  }

  readonly #step = () => {
    const text = this.#text.includes('\r') ? this.#text.replace(/\r\n?/g, '\n') : this.#text;
    if (this.#refused && text.startsWith(this.#refused.text))
      return void this.#refused.view.show(text);
    const end = text.indexOf('\n', this.#reader.readOf(text) + STEP_LENGTH) + 1 || text.length;
    const first =
      text.length > MAX_MARKDOWN_LENGTH ? undefined : this.#reader.read(text.slice(0, end));
    if (first === undefined) return this.#refuse(text);
    this.#refused = undefined;
    this.#drawFrom(first);
    if (end < text.length) {
      const later = inLaterSlice(this.#step);
      this.host.waitFor?.(later);
    } else {
      for (const part of this.#parts.splice(this.#reader.blocks.length)) part.remove();
    }
  };

  #drawFrom(first: number) {
    const { blocks } = this.#reader;
    const isEmpty = this.#parts.length === 0;
    if (isEmpty) this.element.replaceChildren();
    for (let index = isEmpty ? 0 : first; index < blocks.length; index++) {
      const part = (this.#parts[index] ??= this.element.appendChild(document.createElement('div')));
      render(drawToken(blocks[index]!.token, this.host), part);
    }
  }

  #refuse(text: string) {
    const view = this.#refused?.view ?? new PlainText(this.host.waitFor);
    this.#refused = { text, view };
    this.#parts.length = 0;
    this.element.replaceChildren(view.show(text));
    this.host.fallBack?.('markdown', 'It is too large or too deeply nested.');
  }
}

class Prose extends Directive {
  #document: Document | undefined;

  render(text: string, host: ProseHost) {
    const isNew = this.#document?.host !== host;
    if (isNew) {
      host.adopt(proseStyles);
      this.#document = new Document(host);
    }
    this.#document!.show(text);
    return isNew ? this.#document!.element : noChange;
  }
}

/**
 * Draws untrusted markdown, with links, formulas, highlighted code and tables that scroll. Given
 * the same `host` and a text that has grown, it reads and draws only the last blocks again.
 */
export const prose = directive(Prose);
