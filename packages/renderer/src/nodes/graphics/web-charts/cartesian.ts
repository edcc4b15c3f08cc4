import { svg } from 'lit';
import { axesOf, type Axes } from './axes.ts';
import { bars } from './bars.ts';
import { closest, type Figure, type Sheet, type Stop } from './figure.ts';
import { dots, lines, radiusOf } from './lines.ts';
import { colorOf, groupBy, hasValue, spansOf, type Span } from './stack.ts';

type Stops = Omit<Figure, 'drawing'>;

const ring = (span: Span, { along, across }: Axes, radius = 3) =>
  svg`<circle class="chart-ring" cx=${along(span.point.x)} cy=${across(span.to)} r=${radius + 1.5} fill=${colorOf(span)} />`;

/** A stop for each x, with the value of every series there. */
function stopsByX({ data, strings }: Sheet, axes: Axes, spans: Span[]): Stops {
  const { along, across, band, isSideways, left, right, top, bottom } = axes;
  const columns = [...groupBy(spans, ({ point }) => point.x)].sort(([a], [b]) => a - b);
  const markOf = (at: number, column: Span[]) => {
    if (data.chartType !== 'bar') {
      return [
        svg`<path class="chart-base" d="M${at} ${top}V${bottom}" />`,
        column.map((span) => ring(span, axes)),
      ];
    }
    const [from, size] = [at - band / 2, Math.max(1, band)];
    const path = isSideways
      ? `M${left} ${from}v${size}H${right}v${-size}`
      : `M${from} ${top}h${size}V${bottom}h${-size}`;
    return svg`<path class="chart-band" d=${path} />`;
  };
  return {
    stopCount: columns.length,
    nearest: (x, y) =>
      closest(columns.length, (index) =>
        Math.abs(along(columns[index]![0]) - (isSideways ? y : x)),
      ),
    stop(index) {
      const [x, column] = columns[index]!;
      const rows: Stop['rows'] = column.map((span) => ({
        color: colorOf(span),
        label: span.series.label ?? data.yLabel,
        value: data.write(span.point.y!),
      }));
      if (data.stacked && rows.length > 1) {
        const total = column.reduce((sum, { point }) => sum + point.y!, 0);
        rows.push({ label: strings.chartTotal, value: data.write(total) });
      }
      const [at, end] = [along(x), across(Math.max(...column.map(({ to }) => to)))];
      const heading =
        data.categories || !data.xLabel ? data.writeX(x) : `${data.xLabel}: ${data.writeX(x)}`;
      return {
        x: isSideways ? end : at,
        y: isSideways ? at : end,
        heading,
        rows,
        mark: markOf(at, column),
      };
    },
  };
}

function stopsByDot({ data }: Sheet, axes: Axes, spans: Span[]): Stops {
  const all = spans.toSorted((a, b) => a.point.x - b.point.x);
  const placeOf = ({ point, to }: Span) => ({ x: axes.along(point.x), y: axes.across(to) });
  return {
    stopCount: all.length,
    nearest: (x, y) =>
      closest(all.length, (index) => {
        const place = placeOf(all[index]!);
        return Math.hypot(place.x - x, place.y - y);
      }),
    stop(index) {
      const span = all[index]!;
      return {
        ...placeOf(span),
        heading: [span.point.label, span.series.label].filter(Boolean).join(', '),
        rows: [
          { label: data.xLabel ?? 'x', value: data.writeX(span.point.x) },
          { label: data.yLabel ?? 'y', value: data.write(span.to) },
        ],
        mark: ring(span, axes, radiusOf(span, all.length)),
      };
    },
  };
}

/** A chart of lines, areas, bars or dots. */
export function cartesian(sheet: Sheet): Figure {
  const { chartType, stacked = false, minX, maxX, minY, maxY } = sheet.data;
  const layers = spansOf(sheet.series, stacked && chartType !== 'scatter');
  const spans = layers.flat();
  const axes = axesOf(sheet, spans);
  let marks: unknown = (chartType === 'bar' ? bars : chartType === 'scatter' ? dots : lines)(
    sheet,
    axes,
    layers,
  );
  if (chartType !== 'bar' && (minX ?? maxX ?? minY ?? maxY) !== undefined) {
    // An inner svg cuts off what lies beyond the bounds that were asked for.
    const [x, y] = [axes.left, axes.top - 4];
    const [width, height] = [axes.right - x, axes.bottom + 4 - y];
    marks = svg`<svg x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">${marks}</svg>`;
  }
  const stops = (chartType === 'scatter' ? stopsByDot : stopsByX)(
    sheet,
    axes,
    spans.filter(hasValue),
  );
  return { ...stops, drawing: [axes.drawing, marks] };
}
