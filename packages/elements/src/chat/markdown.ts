import { prose, type ProseHost } from '@fa-widget/renderer/prose';
import type { LitElement } from 'lit';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import type { Strings } from '../strings.ts';

// It has no `picture`: loading one would let a misled model send the conversation to any host.
const hostIn = (root: ShadowRoot, strings: Strings): ProseHost => ({
  breaks: true,
  strings: strings.tree,
  adopt({ styleSheet }) {
    if (!styleSheet || root.adoptedStyleSheets.includes(styleSheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
  },
});

class Reply extends Directive {
  #host!: ProseHost;

  render(...[text]: [text: string, strings: Strings]) {
    return prose(text, this.#host);
  }

  override update(part: ChildPart, [text, strings]: [string, Strings]) {
    this.#host ??= hostIn((part.options!.host as LitElement).shadowRoot!, strings);
    return this.render(text, strings);
  }
}

/** A model's Markdown, in the template of an element. Any HTML in it stays text. */
export const renderMarkdown = directive(Reply);
