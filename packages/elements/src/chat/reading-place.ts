import { sizeObserver } from '@fa-widget/renderer/simulated-dom';
import { onAbort } from '../internal/attachment.ts';

/** How far from the end the user must have scrolled to be offered the way back. */
const AWAY_PX = 160;
/** How far outside the view a page is drawn, so that it is ready when it scrolls in. */
const NEAR_PX = 1_200;
/** A reader who flies through the chat must rest this long before the pages there are drawn. */
const REST_MS = 100;

interface Reader {
  /** These pages, by their keys, are in view or near it. */
  nears(keys: string[]): void;
  /** `isAway` has changed. */
  moved(): void;
}

const edges = (element: Element) => element.getBoundingClientRect();
const isOutlined = (row: Element) => row.parentElement!.matches('.outline');
const rowsOf = (page?: Element | null) => [
  ...(page?.querySelectorAll<HTMLElement>('[data-entry]') ?? []),
];

/** The index of the first child that ends below `y`, or else of the last. */
function indexAt({ children }: Element, y: number): number {
  let [low, high] = [0, children.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges(children[middle]!).bottom > y) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Keeps the entry that is being read where it is, whatever grows or shrinks round it. The scroller
 * is reversed, so `scrollTop` is 0 at the end and negative above it. The browser's own anchoring is
 * off: Safari has none, and elsewhere it loses its anchor when a page replaces its outline.
 */
export class ReadingPlace {
  isAway = false;
  readonly #scroller: HTMLElement;
  readonly #transcript: Element;
  readonly #pages: Element;
  readonly #reader: Reader;
  #anchor?: { page: Element; id: string; offset: number; scrollTop: number };
  /** The keys of the pages that were last near the view. */
  #near = '';
  #rest?: ReturnType<typeof setTimeout>;

  constructor(scroller: HTMLElement, reader: Reader, signal: AbortSignal) {
    this.#scroller = scroller;
    this.#transcript = scroller.querySelector('.transcript')!;
    this.#pages = scroller.querySelector('.pages')!;
    this.#reader = reader;
    const resizes = sizeObserver(() => this.#settle());
    resizes.observe(scroller);
    resizes.observe(this.#transcript);
    scroller.addEventListener('scroll', () => this.#settle(), { signal });
    // What the user presses stays under their finger, even if it begins above the view.
    scroller.addEventListener('click', this.#holdPressed, { signal, capture: true });
    onAbort(signal, () => {
      resizes.disconnect();
      clearTimeout(this.#rest);
    });
  }

  goToEnd(): void {
    this.#anchor = undefined;
    this.#scroller.scrollTop = 0;
  }

  get #isAtTop(): boolean {
    const { scrollTop, clientHeight, scrollHeight } = this.#scroller;
    return scrollTop < clientHeight - scrollHeight + 1;
  }

  /** Found by its entry, since a page replaces the rows of its outline. */
  get #heldRow(): HTMLElement | undefined {
    const { page, id } = this.#anchor ?? {};
    return rowsOf(page).find((row) => row.dataset.entry === id && row.offsetParent);
  }

  /** Where a row is in the view, but for the scrolling. */
  #offsetOf(row: Element): number {
    return edges(row).top - edges(this.#transcript).bottom + this.#scroller.clientHeight;
  }

  #hold(row: HTMLElement, owed = 0): void {
    const { scrollTop } = this.#scroller;
    const offset = this.#offsetOf(row) - owed;
    this.#anchor = { page: row.closest('.page')!, id: row.dataset.entry!, offset, scrollTop };
  }

  readonly #holdPressed = ({ target }: Event) => {
    const row = (target as Element).closest<HTMLElement>('[data-entry]');
    if (row && this.#anchor) this.#hold(row, this.#restore());
  };

  /** Scrolls by as much as the anchor has moved. Returns the fraction of a pixel that is left. */
  #restore(): number {
    const [scroller, anchor] = [this.#scroller, this.#anchor];
    const row = this.#heldRow;
    if (!anchor || !row) return 0;
    const moved = this.#offsetOf(row) - anchor.offset;
    if (Math.abs(moved) < 1) return moved;
    // At the very top, the browser has already taken up a part of what was lost.
    const { scrollTop } = scroller;
    const from = this.#isAtTop ? Math.min(anchor.scrollTop, scrollTop) : scrollTop;
    scroller.scrollTop = from + moved;
    return (from + moved - scroller.scrollTop) % 1;
  }

  #settle(): void {
    const scroller = this.#scroller;
    const pages = this.#pages;
    const isAtEnd = scroller.scrollTop > -1;
    // Until the user scrolls, they are reading the same row.
    const held = scroller.scrollTop === this.#anchor?.scrollTop ? this.#heldRow : undefined;
    const owed = isAtEnd ? 0 : this.#restore();
    this.#anchor = undefined;
    if (this.isAway !== scroller.scrollTop < -AWAY_PX) {
      this.isAway = !this.isAway;
      this.#reader.moved();
    }
    const { top, bottom, height } = edges(scroller);
    if (height === 0 || !pages.firstElementChild) return;

    const row = isAtEnd ? undefined : (held ?? this.#readRow(top, bottom));
    if (row) this.#hold(row, owed);
    const keys: string[] = [];
    const last = indexAt(pages, bottom + NEAR_PX);
    for (let index = indexAt(pages, top - NEAR_PX); index <= last; index++) {
      keys.push((pages.children[index] as HTMLElement).dataset.key!);
    }
    // A reply that streams meanwhile must not put the drawing off for good.
    if (keys.join() === this.#near) return;
    this.#near = keys.join();
    clearTimeout(this.#rest);
    // Never at once: a resize observer must not change the sizes that it observes.
    this.#rest = setTimeout(() => this.#reader.nears(keys), row && isOutlined(row) ? REST_MS : 0);
  }

  /** The row that the user is most likely reading. */
  #readRow(top: number, bottom: number): HTMLElement | undefined {
    const page = this.#pages.children[indexAt(this.#pages, top)]!;
    const rows = [...rowsOf(page), ...rowsOf(page.nextElementSibling)].filter((row) => {
      const box = edges(row);
      return box.bottom > top && box.top < bottom;
    });
    const drawn = rows.filter((row) => !isOutlined(row));
    if (drawn.length > 0) return drawn.find((row) => edges(row).top >= top) ?? drawn[0];
    if (this.#isAtTop) return rows[0];
    // Find-in-page puts its match in the middle.
    const distance = (row: Element) => Math.abs(edges(row).top + edges(row).bottom - top - bottom);
    return rows.sort((a, b) => distance(a) - distance(b))[0];
  }
}
