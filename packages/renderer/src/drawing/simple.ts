import type { Box } from '@fa-widget/tree';
import { html } from 'lit';
import { directive, Directive, type ChildPart } from 'lit/directive.js';
import { Framer } from './frame.ts';
import type { ListStyle } from './sections.ts';
import { Siblings } from './siblings.ts';
import type { Stage } from './stage.ts';

interface Extras {
  /** Makes the element a button. */
  press?: () => void;
  dir?: 'auto';
  focusable?: boolean;
  /** The children lie one below the other, and may be very many. */
  list?: ListStyle;
}

const NO_EXTRAS: Extras = {};

/**
 * What a view returns in place of a template, if its node is one element round a text or round its
 * children. Most nodes of a large tree are, and a template would cost several times as much.
 */
export class Simple {
  constructor(
    readonly box: Box,
    readonly classes: string,
    readonly style: string,
    readonly content: string | Box[],
    readonly extras = NO_EXTRAS,
  ) {}
}

/** The DOM of a `Simple`, for as long as its node keeps its type. */
export class SimpleElement extends Framer {
  #shown?: Simple;
  #children?: Siblings;

  constructor({ extras: { press, dir } }: Simple) {
    super(document.createElement(press ? 'button' : 'div'));
    if (press) this.element.addEventListener('click', this);
    if (dir) this.element.dir = dir;
  }

  handleEvent() {
    this.#shown?.extras.press?.();
  }

  /** `owner` is the nearest part of a template above, which the templates below then belong to. */
  show(next: Simple, stage: Stage, owner: ChildPart) {
    const { element } = this;
    const { content, extras } = next;
    const before = this.#shown;
    this.#shown = next;
    this.frame(next.box, next.classes, next.style);
    if (extras.focusable) element.tabIndex = 0;
    else if (before?.extras.focusable) element.removeAttribute('tabindex');

    if (typeof content !== 'string') {
      (this.#children ??= new Siblings(element, owner)).show(content, stage, extras.list);
    } else if (!before) element.append(content);
    else if (content !== before.content) (element.firstChild as Text).data = content;
  }

  /** Tells the views below that they are gone. */
  release() {
    this.#children?.release();
  }
}

const inPart = directive(
  class extends Directive {
    #drawn?: SimpleElement;

    render(...args: [simple: Simple, stage: Stage]): unknown;
    render() {
      return this.#drawn?.element;
    }

    override update(part: ChildPart, [simple, stage]: [Simple, Stage]) {
      (this.#drawn ??= new SimpleElement(simple)).show(simple, stage, part);
      return this.render(simple, stage);
    }
  },
);

/** What a view returned, for a template. Lit tells the views below when this one of its own goes. */
export const forTemplate = (drawing: unknown, stage: Stage) =>
  drawing instanceof Simple ? html`${inPart(drawing, stage)}` : drawing;
