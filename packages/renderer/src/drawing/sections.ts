import type { Box } from '@fa-widget/tree';
import { css } from 'lit';
import { estimateHeight } from './estimate-height.ts';

const SECTION_LENGTH = 16;

/** Up to this many children are all laid out, if their parent takes its size from them. */
export const MOST_MEASURED = 2048;

/** How a long list is cut into sections. */
export interface ListStyle {
  /** How many items a section holds. */
  length: number;
  /** The classes by which a section lays out its items. */
  flow: string;
  /** The index from which items that are out of view need not be laid out. */
  skipsFrom: number;
  /** The space between items that lie one below the other. */
  gap?: number;
  /** The classes of an element to put round each item. */
  cell?: string;
}

/** Whether something in a box may be painted far from its place, as a dragged row is. */
const strays = ({ common, props, children }: Box): boolean =>
  Boolean(common.offsetX || common.offsetY || common.scale || props.transform) ||
  children.some(strays);

/**
 * The elements that hold a long list's items, so that the browser styles and lays out only those
 * near the view. The rest stay in the DOM for find-in-page, the Tab key and screen readers.
 * The first items, as all of a short list, are the list's own children.
 */
export class Sections {
  readonly #elements: HTMLElement[] = [];
  #boxes: Box[] = [];
  #list = '';
  readonly #parent: HTMLElement;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** The element that holds the item at `index`. */
  holding(index: number, { length }: ListStyle) {
    if (index < length) return this.#parent;
    const at = Math.floor(index / length) - 1;
    return (this.#elements[at] ??= this.#parent.appendChild(document.createElement('div')));
  }

  update(boxes: Box[], list: ListStyle) {
    const { length, flow, skipsFrom, gap } = list;
    const count = Math.max(0, Math.ceil(boxes.length / length) - 1);
    for (const element of this.#elements.splice(count)) element.remove();
    const before = this.#boxes;
    const isAlike = boxes.length === before.length && JSON.stringify(list) === this.#list;

    this.#elements.forEach((element, at) => {
      const start = (at + 1) * length;
      const items = boxes.slice(start, start + length);
      if (isAlike && items.every((item, index) => item === before[start + index])) return;
      // The last is always laid out, so that scrolling to the end arrives there.
      const skips = start >= skipsFrom && at < count - 1 && !items.some(strays);
      element.className = `section ${flow}${skips ? ' skips' : ''}`;
      if (gap === undefined) return;
      const height = items.reduce((sum, item) => sum + estimateHeight(item) + gap, -gap);
      element.style.containIntrinsicHeight = `auto ${height}px`;
    });
    this.#boxes = boxes;
    this.#list = JSON.stringify(list);
  }
}

/** For items that lie one below the other, and share no free height out among them. */
export function downList({ length }: Box[], gap: number, hasOwnWidth: boolean): ListStyle {
  if (!hasOwnWidth && length <= MOST_MEASURED) return UNCUT;
  return { length: SECTION_LENGTH, flow: 'down', skipsFrom: hasOwnWidth ? 0 : MOST_MEASURED, gap };
}

/** For items that lie side by side, and share no free width out among them. */
export const acrossList = ({ length }: Box[]): ListStyle =>
  length <= MOST_MEASURED ? UNCUT : { length: MOST_MEASURED, flow: 'across', skipsFrom: Infinity };

export const UNCUT: ListStyle = { length: Infinity, flow: '', skipsFrom: Infinity };

export const sectionStyles = css`
  .section {
    flex: none;
    width: 100%;
    align-items: inherit;
    gap: inherit;
    pointer-events: none;
  }
  .section.across:not(.wrap) {
    width: auto;
    align-self: stretch;
  }
  .from-end > .section {
    flex-direction: inherit;
  }
  /* Skipping clips. The margin spares shadows and overflow, and has a section ready in good time. */
  @supports (overflow-clip-margin: 1px) and (content-visibility: auto) {
    .skips {
      content-visibility: auto;
      contain-intrinsic-width: auto 0;
      overflow-clip-margin: 1000px;
    }
  }
`;
