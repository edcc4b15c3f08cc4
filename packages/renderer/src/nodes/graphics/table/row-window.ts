/** Up to this many rows are all drawn, and may differ in height. */
const MOST_DRAWN_WHOLE = 200;

/** Rows drawn beyond each edge. The window moves in steps of half of it. */
const MARGIN = 16;

/** The rows of a long table that are in the DOM: those in view, and a few round them. */
export class RowWindow {
  rowHeight = 39;
  #top = 0;
  #height = 560;

  static isNeededFor = (count: number) => count > MOST_DRAWN_WHOLE;

  /** The first position that is drawn, and the one after the last. */
  rangeOf(count: number): [number, number] {
    if (!RowWindow.isNeededFor(count)) return [0, count];
    const inView = Math.ceil(this.#height / this.rowHeight);
    const size = Math.min(MOST_DRAWN_WHOLE, inView + 2.5 * MARGIN);
    const step = MARGIN / 2;
    const wanted = Math.floor(this.#top / this.rowHeight / step) * step - MARGIN;
    const first = Math.max(0, Math.min(wanted, count - size));
    return [first, first + size];
  }

  follow({ scrollTop, clientHeight }: HTMLElement) {
    this.#top = scrollTop;
    this.#height = clientHeight || this.#height;
  }
}
