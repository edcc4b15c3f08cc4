import type { ChartPoint } from '@fa-widget/tree';
import type { Series } from './figure.ts';

/** A point with the span that it covers on the value axis. */
export interface Span {
  point: ChartPoint;
  series: Series;
  from: number;
  to: number;
  /** Nothing is stacked on it. */
  isOutermost: boolean;
}

/** The spans of each series. In a stack, negative values hang from zero. */
export function spansOf(all: Series[], isStacked: boolean): Span[][] {
  const outermost = [new Map<number, Span>(), new Map<number, Span>()];
  return all.map((series) =>
    series.data.map((point) => {
      const { x, y = 0 } = point;
      const side = outermost[Number(y < 0)]!;
      const below = isStacked ? side.get(x) : undefined;
      const from = below?.to ?? 0;
      const span = { point, series, from, to: from + y, isOutermost: true };
      if (isStacked && y !== 0) {
        if (below) below.isOutermost = false;
        side.set(x, span);
      }
      return span;
    }),
  );
}

export const hasValue = ({ point }: Span) => point.y !== undefined;

export function groupBy<Key>(spans: Span[], keyOf: (span: Span) => Key) {
  const groups = new Map<Key, Span[]>();
  for (const span of spans) {
    const key = keyOf(span);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(span);
  }
  return groups;
}

export const colorOf = ({ point, series }: Span) => point.color ?? series.color;
