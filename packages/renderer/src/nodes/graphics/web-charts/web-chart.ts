import {
  chartActions,
  isPie,
  legendActions,
  PLOT_HEIGHT,
  type BoxOf,
  type ChartData,
} from '@fa-widget/tree';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { fontWatcher } from '../../../drawing/font-watcher.ts';
import { frame } from '../../../drawing/frame.ts';
import { waitForDrawing } from '../../../drawing/pending-work.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { sizeObserver } from '../../../simulated-dom.ts';
import { cartesian } from './cartesian.ts';
import { describe } from './describe.ts';
import type { Figure, Series } from './figure.ts';
import { paintedSeries } from './palette.ts';
import { namedSlices, pie } from './pie.ts';
import { radar } from './radar.ts';
import { Ruler } from './ruler.ts';
import { swatch, tip } from './tip.ts';

const TALLEST_PLOT = 720;

/** Bars on their side need room by their number. */
function naturalHeight({
  chartType,
  horizontal,
  categories = [],
  stacked,
  series,
  xLabel,
  yLabel,
}: ChartData) {
  const titles = 18 * [xLabel, yLabel].filter(Boolean).length;
  if (chartType === 'radar') return PLOT_HEIGHT + 40;
  if (chartType !== 'bar' || !horizontal) return PLOT_HEIGHT + titles;
  const band = stacked || series.length === 1 ? 30 : 19 * series.length;
  return Math.min(TALLEST_PLOT, categories.length * band + 20 + titles);
}

class WebChart extends StatefulView<BoxOf<'chart' | 'flChart'>> {
  #plot: HTMLElement | undefined;
  #room: { width: number; height: number; ruler: Ruler } | undefined;
  #figure: Figure | undefined;
  #description = '';
  #active: number | undefined;
  /** By label, so that they stay hidden when the data changes. */
  #hidden = new Set<string | undefined>();
  readonly #resizes = sizeObserver(() => this.#measure());
  readonly #fonts = fontWatcher(() => this.#measure(true));

  get #data() {
    return this.box.detail.data!;
  }

  get #onTap() {
    return 'onTap' in this.box.props ? this.box.props.onTap : undefined;
  }

  protected override changed(before: BoxOf<'chart' | 'flChart'> | undefined) {
    const { hiddenSeries } = this.#data;
    if (JSON.stringify(hiddenSeries) !== JSON.stringify(before?.detail.data?.hiddenSeries)) {
      this.#hidden = new Set(hiddenSeries);
    }
    this.#figure = undefined;
    this.#description = describe(this.#data, this.stage.strings);
  }

  readonly #attach = (element: Element | undefined) => {
    this.#fonts.watch(!!element);
    this.#resizes.disconnect();
    this.#plot = element as HTMLElement | undefined;
    if (!element) return;
    this.#resizes.observe(element);
    // By then it is in the document, and has a size.
    waitForDrawing(Promise.resolve().then(() => this.#measure()));
  };

  #measure(hasNewFont = false) {
    if (!this.#plot) return;
    const { clientWidth: width, clientHeight: height } = this.#plot;
    const isSame = width === this.#room?.width && height === this.#room.height && !hasNewFont;
    if (!width || !height || isSame) return;
    this.#room = { width, height, ruler: new Ruler(getComputedStyle(this.#plot).fontFamily) };
    this.#figure = undefined;
    this.redraw();
  }

  #activate(index: number | undefined) {
    if (index === this.#active) return;
    this.#active = index;
    this.redraw();
  }

  #point(event: PointerEvent) {
    if (!this.#figure?.stopCount) return;
    const { left, top, width, height } = this.#plot!.getBoundingClientRect();
    // An ancestor may be scaled.
    const x = ((event.clientX - left) / width) * this.#room!.width;
    const y = ((event.clientY - top) / height) * this.#room!.height;
    this.#activate(this.#figure.nearest(x, y));
  }

  /** A finger leaves as soon as it lifts, and its values stay until the focus goes. */
  #leave({ pointerType }: PointerEvent) {
    if (pointerType === 'mouse') this.#activate(undefined);
  }

  #focus() {
    if (this.#plot!.matches(':focus-visible')) this.#activate(this.#active ?? 0);
  }

  #key(event: KeyboardEvent) {
    const last = (this.#figure?.stopCount ?? 0) - 1;
    const from = this.#active ?? -1;
    const page = Math.ceil(last / 10);
    const to = {
      ArrowRight: from + 1,
      ArrowDown: from + 1,
      ArrowLeft: from - 1,
      ArrowUp: from - 1,
      PageDown: from + page,
      PageUp: from - page,
      Home: 0,
      End: last,
    }[event.key];
    if (to !== undefined) this.#activate(Math.max(0, Math.min(last, to)));
    else if (event.key === 'Escape' && from >= 0) this.#activate(undefined);
    else if ((event.key === 'Enter' || event.key === ' ') && this.#onTap !== undefined) this.#tap();
    else return;
    event.preventDefault();
  }

  #tap() {
    this.stage.send(chartActions({ onTap: this.#onTap }));
  }

  #toggle(label: string | undefined) {
    if (!this.#hidden.delete(label)) this.#hidden.add(label);
    this.#figure = undefined;
    this.redraw();
    const hidden = [...this.#hidden].filter((each) => each !== undefined);
    this.stage.send(legendActions(this.#data, hidden));
  }

  #seriesLegend(all: Series[]) {
    const named = all.filter(({ label }) => label);
    if (named.length === 0) return nothing;
    // prettier-ignore
    const item = ({ label, color }: Series) =>
      all.length === 1
        ? html`<span class="chart-entry">${swatch(color)}<bdi class="chart-name">${label}</bdi></span>`
        : html`<button class="chart-entry" type="button" title=${label} aria-pressed=${!this.#hidden.has(label)}
            @click=${() => this.#toggle(label)}>${swatch(color)}<bdi class="chart-name">${label}</bdi></button>`;
    return html`<div class="chart-legend">${named.map(item)}</div>`;
  }

  #sliceLegend() {
    const { isDark, strings } = this.stage;
    // prettier-ignore
    const items = namedSlices(this.#data, isDark, strings).map(
      ({ label, color, value, share }) =>
        html`<li class="chart-entry">${swatch(color)}<bdi class="chart-name" title=${label}>${label}</bdi> <b>${value}</b> <span class="chart-share">${share}</span></li>`,
    );
    // It scrolls only in a chart whose height is given.
    const mayScroll = this.box.y !== 'free' || this.box.height !== undefined;
    return html`<ul class="chart-slices" tabindex=${mayScroll ? 0 : nothing}>
      ${items}
    </ul>`;
  }

  #drawPlot(all: Series[]) {
    const data = this.#data;
    const { isDark, strings } = this.stage;
    const room = this.#room;
    if (room && !this.#figure) {
      const series = all.filter(({ label }) => all.length === 1 || !this.#hidden.has(label));
      const kind = isPie(data) ? pie : data.chartType === 'radar' ? radar : cartesian;
      this.#figure = kind({ ...room, data, series, isDark, strings });
    }
    const figure = this.#figure;
    const active = this.#active ?? Infinity;
    const stop = figure && active < figure.stopCount ? figure.stop(active) : undefined;
    // As an application, it gets the arrow keys from a screen reader too.
    return html`<div
      class=${this.#onTap === undefined ? 'chart-plot' : 'chart-plot taps'}
      role="application"
      tabindex="0"
      aria-label=${this.#description}
      aria-description=${strings.chartKeys}
      ${ref(this.#attach)}
      @pointerdown=${(event: PointerEvent) => this.#point(event)}
      @pointermove=${(event: PointerEvent) => this.#point(event)}
      @pointerleave=${(event: PointerEvent) => this.#leave(event)}
      @pointercancel=${() => this.#activate(undefined)}
      @focus=${() => this.#focus()}
      @blur=${() => this.#activate(undefined)}
      @keydown=${(event: KeyboardEvent) => this.#key(event)}
      @click=${() => this.#tap()}
    >
      <svg aria-hidden="true">${guard([figure], () => figure?.drawing)}${stop?.mark}</svg>
      <div aria-live="polite" aria-atomic="true">
        ${stop && tip(stop, room!.width, room!.height, strings)}
      </div>
    </div>`;
  }

  protected template() {
    const data = this.#data;
    const { isDark, strings } = this.stage;
    const series = paintedSeries(data, isDark);
    const legend = () => (isPie(data) ? this.#sliceLegend() : this.#seriesLegend(series));
    const isBound = this.box.y === 'fill' || this.box.height !== undefined;
    const classes = `web-chart${isPie(data) ? ' chart-round' : ''}${isBound ? ' chart-bound' : ''}`;
    const height = data.hasValues ? naturalHeight(data) : PLOT_HEIGHT;
    return html`<div ${frame(this.box, classes, `--_plot-height:${height}px;`)}>
      ${data.title ? html`<div class="chart-title" dir="auto">${data.title}</div>` : nothing}
      <div class="chart-body">
        ${
          data.hasValues
            ? [this.#drawPlot(series), legend()]
            : html`<div class="chart-plot chart-empty">${strings.noData}</div>`
        }
      </div>
      ${data.omitted ? html`<div class="chart-note">${strings.chartCut(data.omitted)}</div>` : nothing}
    </div>`;
  }
}

export const view = stateful(WebChart);

export { webChartStyles as styles } from './web-chart.styles.ts';
