import type { Box } from '@fa-widget/tree';
import { css } from 'lit';
import { estimateHeight } from './estimate-height.ts';

const SECTION_LENGTH = 32;

export interface ListStyle {
  gap: number;
  /** The list's width and the places of its items do not depend on items that are out of view. */
  isIndependent: boolean;
}

/** Section 0 has no element: its items are the list's own children, as all of a short list are. */
export const sectionOf = (index: number) => Math.floor(index / SECTION_LENGTH);

/** Whether something in a box may be painted far from its place, as a dragged row is. */
const strays = ({ common, props, children }: Box): boolean =>
  Boolean(common.offsetX || common.offsetY || common.scale || props.transform) ||
  children.some(strays);

/**
 * The elements that hold a long list's items, so that the browser styles and lays out only those
 * near the view. The rest stay in the DOM for find-in-page, the Tab key and screen readers.
 */
export class Sections {
  readonly #elements: HTMLElement[] = [];
  #boxes: Box[] = [];
  #list: ListStyle | undefined;
  readonly #parent: HTMLElement;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** The element whose first item is at `index`, if there is to be one. */
  startingAt(index: number) {
    if (index === 0 || index % SECTION_LENGTH !== 0) return undefined;
    const at = sectionOf(index) - 1;
    return (this.#elements[at] ??= this.#parent.appendChild(document.createElement('div')));
  }

  /** The element that holds the item at `index`, unless that is the list's own child. */
  holding(index: number) {
    return this.#elements[sectionOf(index) - 1];
  }

  update(boxes: Box[], list: ListStyle) {
    const count = Math.max(0, sectionOf(boxes.length - 1));
    for (const element of this.#elements.splice(count)) element.remove();
    const before = this.#boxes;
    const isAlike =
      boxes.length === before.length &&
      list.gap === this.#list?.gap &&
      list.isIndependent === this.#list.isIndependent;

    this.#elements.forEach((element, at) => {
      const start = (at + 1) * SECTION_LENGTH;
      const items = boxes.slice(start, start + SECTION_LENGTH);
      if (isAlike && items.every((item, index) => item === before[start + index])) return;
      // The last is always laid out, so that scrolling to the end arrives there.
      const skips = list.isIndependent && at < count - 1 && !items.some(strays);
      const height = items.reduce((sum, item) => sum + estimateHeight(item) + list.gap, -list.gap);
      element.className = `section${list.isIndependent ? ' down' : ''}${skips ? ' skips' : ''}`;
      element.style.containIntrinsicHeight = `auto ${height}px`;
    });
    this.#boxes = boxes;
    this.#list = list;
  }
}

export const sectionStyles = css`
  .section:not(.down) {
    display: contents;
  }
  .section {
    flex: none;
    width: 100%;
    align-items: inherit;
    gap: inherit;
    pointer-events: none;
  }
  .from-end > .section {
    flex-direction: column-reverse;
  }
  /* Skipping clips. The margin spares shadows and overflow, and has a section ready in good time. */
  @supports (overflow-clip-margin: 1px) and (content-visibility: auto) {
    .skips {
      content-visibility: auto;
      overflow-clip-margin: 1000px;
    }
  }
`;
