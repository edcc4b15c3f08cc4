import type { Box } from '@fa-widget/tree';
import { css, noChange } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';
import { effectsCss } from '../css/effects.ts';
import { px } from '../css/values.ts';

const BOX = Symbol('box');

type Framed = HTMLElement & { [BOX]?: Box };

/** The box that an element is the root of. */
export const boxOf = (element: Element) => (element as Framed)[BOX];

// Assigned through the CSSOM: `style-src 'self'` blocks the attribute, and so Lit's `styleMap`.
function setStyle(element: HTMLElement, style: string) {
  if (style) element.style.cssText = style;
  else if (element.hasAttribute('style')) element.removeAttribute('style');
}

/** Keeps an element the root of a box, and touches only what changes. */
export class Framer {
  #classes = '';
  #style = '';

  constructor(readonly element: Framed) {}

  /** Without a box, the element is a part of a node and gets only its own classes and style. */
  frame(box: Box | undefined, classes = '', style = '') {
    const { element } = this;
    if (box) {
      const inert = box.common.ignorePointer ? ' ignores-pointer' : '';
      const named = box.common.semanticsLabel ? ' named' : '';
      const turned = box.common.textDirection ? ` ${box.common.textDirection}` : '';
      const absent = box.implied && box.type === 'sizedBox' ? ' absent' : '';
      classes = `node x-${box.x} y-${box.y}${inert}${named}${turned}${absent} ${classes}`;
      style = px('width', box.width) + px('height', box.height) + style + effectsCss(box.common);
    }
    element[BOX] = box;
    if (classes !== this.#classes) element.setAttribute('class', (this.#classes = classes));
    if (style !== this.#style) setStyle(element, (this.#style = style));
  }
}

class Frame extends Directive {
  #framer?: Framer;

  render(...args: Parameters<Framer['frame']>) {
    this.#framer?.frame(...args);
    return noChange;
  }

  override update(part: ElementPart, args: Parameters<Framer['frame']>) {
    this.#framer ??= new Framer(part.element as HTMLElement);
    return this.render(...args);
  }
}

/**
 * Makes an element the root of a box: it gets the box's size and effects, and then `classes` and
 * `style`. The style is CSS text, which must be built from parsed values only.
 */
export const frame = directive(Frame);

/*
 * Every size is relative to the parent, so a node need not know what its parent is. Percentages
 * always resolve, because the constraint pass makes the parent of a filling node fill too.
 *
 * A `.box` centres its child. That is invisible where the child fills or the box hugs, and is just
 * what a child wants that keeps its own size in a tight slot.
 */
export const frameStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  .node {
    flex: none;
    min-width: 0;
    min-height: 0;
    pointer-events: auto;
  }
  .x-fill {
    width: 100%;
  }
  .x-hug {
    max-width: 100%;
  }
  .x-free {
    width: max-content;
  }
  .y-fill {
    height: 100%;
  }
  .y-hug {
    max-height: 100%;
    flex-shrink: 1;
  }
  .box {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }
  .across {
    display: flex;
    flex-direction: row;
  }
  .across > .y-hug {
    flex-shrink: 0;
  }
  /* What "condition && node" leaves in a column takes no gap. */
  .on-web .down > .absent {
    display: none;
  }
  /* What paints nothing takes no pointers, so they reach what lies beneath it in a stack. */
  .clear {
    pointer-events: none;
  }
  .ignores-pointer,
  .ignores-pointer * {
    pointer-events: none !important;
  }
`;
