import { rowTapActions, sortActions, sortAfterTap, type BoxOf } from '@fa-widget/tree';
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { px } from '../../../css/values.ts';
import { draw } from '../../../drawing/draw.ts';
import { fontWatcher } from '../../../drawing/font-watcher.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { sizeObserver } from '../../../simulated-dom.ts';
import { TAPPABLE } from '../../input/tap-target.ts';
import { RowWindow } from './row-window.ts';
import { holdsNumbers, sortRows, type Sort } from './sort-rows.ts';

/** A text up to this long stays on one line. */
const SHORT_CELL = 22;
/** A row's name wraps sooner, so that it can stay in view on a phone. */
const SHORT_NAME = 14;
/** A longer heading is given room, or it would wrap to a line for each word. */
const SHORT_HEADING = 11;

/** The first column stays in view if it leaves this much of the width to the others. */
const MOST_PINNED_SHARE = 0.55;

const ROWS_A_PAGE = 10;

class Table extends StatefulView<BoxOf<'table'>> {
  /** With the column's label, by which it is found again if the columns change. */
  #sort: (Sort & { label: string }) | undefined;
  #order: number[] = [];
  #aligns: string[] = [];
  /** The position of the one row that Tab stops at. */
  #current = 0;
  #drawn: [number, number] = [0, 0];
  #scroller: HTMLElement | undefined;
  readonly #window = new RowWindow();
  readonly #resizes = sizeObserver(() => this.#measure());
  readonly #fonts = fontWatcher(() => this.#measure());

  protected override changed(before: BoxOf<'table'> | undefined) {
    const { detail: data, props } = this.box;
    if (before?.detail === data) return;
    if (JSON.stringify(props.sort) !== JSON.stringify(before?.props.sort)) this.#takeSort();
    const sort = props.sortable || props.sort ? this.#sort : undefined;
    const column =
      sort && data.columns[sort.column]?.label === sort.label
        ? sort.column
        : data.columns.findIndex(({ label }) => label === sort?.label);
    this.#sort = sort && column >= 0 ? { ...sort, column } : undefined;
    this.#order = sortRows(data, this.#sort);
    this.#aligns = data.columns.map(
      ({ align }, index) => `table-${align ?? (holdsNumbers(data, index) ? 'end' : 'start')}`,
    );
  }

  #takeSort() {
    const { detail: data, props } = this.box;
    const name = props.sort?.column;
    // Of two columns with one label, the one that was tapped stays.
    const column = this.#sort?.label === name ? this.#sort?.column : data.columnNamed(name ?? '');
    const label = data.columns[column ?? -1]?.label;
    this.#sort =
      props.sort && label
        ? { column: column!, label, isDescending: props.sort.descending }
        : undefined;
  }

  readonly #attach = (element: Element | undefined) => {
    this.#fonts.watch(!!element);
    this.#resizes.disconnect();
    this.#scroller = element as HTMLElement | undefined;
    if (element)
      for (const each of [element, element.firstElementChild!]) this.#resizes.observe(each);
  };

  #measure() {
    const scroller = this.#scroller;
    if (!scroller) return;
    const first = scroller.querySelector<HTMLElement>('th, td');
    const share = (first?.offsetWidth ?? Infinity) / scroller.clientWidth;
    scroller.classList.toggle('table-pins', share <= MOST_PINNED_SHARE);
    this.#markEdges(scroller);
    // What follows may change the table's size, which an observer may not do in its own frame.
    requestAnimationFrame(this.#follow);
  }

  #markEdges(scroller: HTMLElement) {
    const scrolled = Math.abs(scroller.scrollLeft);
    const rest = scroller.scrollWidth - scroller.clientWidth - scrolled;
    scroller.classList.toggle('table-scrolled', scrolled > 1);
    scroller.classList.toggle('table-goes-on', rest > 1);
  }

  readonly #follow = () => {
    const scroller = this.#scroller;
    if (!scroller) return;
    this.#markEdges(scroller);
    if (!RowWindow.isNeededFor(this.#order.length)) return;
    const rows = scroller.querySelector<HTMLElement>('.table-rows')!;
    const rowHeight = rows.offsetHeight / rows.childElementCount;
    // Rows of uneven height would otherwise move the window with each step.
    const isOff = rowHeight > 0 && Math.abs(rowHeight / this.#window.rowHeight - 1) > 0.15;
    if (isOff) this.#window.rowHeight = rowHeight;
    this.#window.follow(scroller);
    const [first, end] = this.#window.rangeOf(this.#order.length);
    if (!isOff && first === this.#drawn[0] && end === this.#drawn[1]) return;
    // A column never narrows again, so that the table does not shake while it scrolls.
    const headings = [...scroller.querySelectorAll<HTMLElement>('thead > tr > *')];
    const widths = headings.map(({ offsetWidth }) => offsetWidth);
    const isWide = scroller.scrollWidth > scroller.clientWidth;
    headings.forEach(({ style }, index) => (style.width = isWide ? '' : `${widths[index]}px`));
    if (isWide) headings.forEach(({ style }, index) => (style.minWidth = `${widths[index]}px`));
    const hadFocus = scroller.matches(':focus-within');
    this.redraw();
    if (hadFocus && !scroller.matches(':focus-within')) scroller.focus({ preventScroll: true });
  };

  /** Brings a row into view, drawing it first if need be. */
  #reveal(position: number) {
    const scroller = this.#scroller!;
    if (position < this.#drawn[0] || position >= this.#drawn[1]) {
      scroller.scrollTop = position * this.#window.rowHeight;
      this.#window.follow(scroller);
    }
    this.#current = position;
    this.redraw();
    const row = scroller.querySelector('.table-rows')!.children[position - this.#drawn[0]];
    row?.scrollIntoView({ block: 'nearest' });
    return row;
  }

  #sortBy(column: number) {
    const { detail: data } = this.box;
    const before = this.#sort?.column === column ? this.#sort : undefined;
    const { label } = data.columns[column]!;
    const next = sortAfterTap(before && { column: label, descending: before.isDescending }, label);
    this.#sort = next && { column, label, isDescending: next.descending };
    this.#order = sortRows(data, this.#sort);
    this.#current = this.#scroller!.scrollTop = 0;
    this.#window.follow(this.#scroller!);
    this.redraw();
    this.stage.send(sortActions(this.box.props.onSort, next));
  }

  #tap({ target, currentTarget }: Event, row: number) {
    const taker = (target as Element).closest(TAPPABLE);
    if (taker !== currentTarget && !taker?.matches('.table-open')) return;
    this.stage.send(rowTapActions(this.box.props.onRowTap, this.box.detail, row));
  }

  #move(event: KeyboardEvent, from: number) {
    const last = this.#order.length - 1;
    const to = {
      ArrowDown: from + 1,
      ArrowUp: from - 1,
      PageDown: from + ROWS_A_PAGE,
      PageUp: from - ROWS_A_PAGE,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    this.#reveal(Math.max(0, Math.min(last, to)))
      ?.querySelector<HTMLElement>('.table-open')!
      .focus({ preventScroll: true });
  }

  #heading(column: number) {
    const { label, width } = this.box.detail.columns[column]!;
    const align = this.#aligns[column]!;
    const room =
      label.length > SHORT_CELL
        ? ' table-wraps'
        : label.length > SHORT_HEADING
          ? ' table-folds'
          : '';
    const classes = align + room;
    if (!label) return html`<td .style=${px('min-width', width)}></td>`;
    const sort = this.#sort?.column === column ? this.#sort : undefined;
    const order = sort && (sort.isDescending ? 'descending' : 'ascending');
    const parts = [html`<bdi>${label}</bdi>`, html`<span class="table-arrow"></span>`];
    // The arrow is on the side away from the figures, so that a heading lines up with them.
    if (align === 'table-end' || align === 'table-right') parts.reverse();
    // prettier-ignore
    const content = this.box.props.sortable
      ? html`<button class="table-sort" type="button" @click=${() => this.#sortBy(column)}>${parts}</button>`
      : html`<bdi>${label}</bdi>`;
    // prettier-ignore
    return html`<th scope="col" class=${classes} aria-sort=${order ?? nothing} .style=${px('min-width', width)}>${content}</th>`;
  }

  /** The keyboard's way to tap a row. It is hidden if the row begins with no text. */
  #opener(text: string, row: number, position: number) {
    const [first, end] = this.#drawn;
    const isStop = position === Math.max(first, Math.min(end - 1, this.#current));
    // prettier-ignore
    return html`<button
      class=${text ? 'table-open' : 'table-open visually-hidden'}
      type="button"
      tabindex=${isStop ? 0 : -1}
      @keydown=${(event: KeyboardEvent) => this.#move(event, position)}
    ><bdi>${text || this.stage.strings.tableRow(row + 1)}</bdi></button>`;
  }

  #cell(row: number, column: number, position: number) {
    const { detail: data, props } = this.box;
    const node = data.nodes.get(data.cell(row, column));
    const text = data.text(row, column);
    const opens = column === 0 && props.onRowTap !== undefined;
    const content = opens ? this.#opener(text, row, position) : html`<bdi>${text}</bdi>`;
    const align = this.#aligns[column];
    if (node) {
      // prettier-ignore
      return html`<td class="${align} table-holds">${opens ? content : nothing}<div class="table-node">${draw(node, this.stage)}</div></td>`;
    }
    const isLong = text.length > (column === 0 ? SHORT_NAME : SHORT_CELL);
    const classes = isLong ? `${align} table-wraps` : align;
    const title = isLong && RowWindow.isNeededFor(data.rows.length) ? text : nothing;
    return column === 0 && text
      ? html`<th scope="row" class=${classes} title=${title}>${content}</th>`
      : html`<td class=${classes} title=${title}>${content}</td>`;
  }

  #row(row: number, position: number, headerRows: number) {
    const taps = this.box.props.onRowTap !== undefined;
    // prettier-ignore
    return html`<tr
      class=${taps ? 'taps' : nothing}
      data-row=${row}
      aria-rowindex=${position + headerRows + 1}
      @click=${taps ? (event: Event) => this.#tap(event, row) : nothing}
    >${this.box.detail.columns.map((_, column) => this.#cell(row, column, position))}</tr>`;
  }

  #room(rows: number) {
    if (rows === 0) return nothing;
    const height = px('height', rows * this.#window.rowHeight);
    return html`<tbody aria-hidden="true">
      <tr .style=${height}></tr>
    </tbody>`;
  }

  #note() {
    const { detail: data, props } = this.box;
    const { strings } = this.stage;
    const rows = props.rows.length - data.rows.length;
    const columns = data.columnCount - data.columns.length;
    if (data.rows.length === 0)
      return html`<div class="table-note table-empty">${strings.noData}</div>`;
    if (rows + columns === 0) return nothing;
    return html`<div class="table-note">
      ${strings.tableCut(data.rows.length, data.columns.length)}
    </div>`;
  }

  protected template() {
    const { box } = this;
    const { columns } = box.detail;
    const count = this.#order.length;
    const [first, end] = (this.#drawn = this.#window.rangeOf(count));
    const headerRows = Number(columns.some(({ label }) => label));
    const header = () =>
      html`<thead>
        <tr aria-rowindex="1">
          ${columns.map((_, column) => this.#heading(column))}
        </tr>
      </thead>`;
    const rows = repeat(
      this.#order.slice(first, end),
      (row) => row,
      (row, index) => this.#row(row, first + index, headerRows),
    );
    const { maxHeight } = box.props;
    const bound = {
      free: px('max-height', maxHeight),
      hug: `max-height:min(100%,${maxHeight}px);`,
      fill: '',
    };
    const classes = RowWindow.isNeededFor(count) ? 'table table-long' : 'table';
    // `show-row` is how a scenario scrolls to the row that it taps.
    // prettier-ignore
    return html`<div
      ${frame(box, classes, bound[box.y])}
      @show-row=${({ detail }: CustomEvent<number>) => this.#reveal(this.#order.indexOf(detail))}
    >
      <div class="table-scroller" tabindex="0" @scroll=${this.#follow} ${ref(this.#attach)}>
        <table aria-rowcount=${count + headerRows}>
          ${headerRows ? header() : nothing}
          ${this.#room(first)}
          <tbody class="table-rows">${rows}</tbody>
          ${this.#room(count - end)}
        </table>
      </div>
      ${this.#note()}
    </div>`;
  }
}

export const view = stateful(Table);

export { tableStyles as styles } from './table.styles.ts';
