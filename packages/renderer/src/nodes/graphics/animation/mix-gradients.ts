import type { Alignment, Color, Gradient } from '@fa-widget/tree';

const mix = (from: number, to: number, share: number) => from + (to - from) * share;

const mixColors = (from: Color, to: Color, share: number): Color =>
  `#${[1, 3, 5, 7]
    .map((at) => {
      const channel = (color: Color) => parseInt(color.slice(at, at + 2), 16);
      return Math.round(mix(channel(from), channel(to), share))
        .toString(16)
        .padStart(2, '0');
    })
    .join('')}`;

const stopsOf = ({ colors, stops }: Gradient) =>
  stops?.length === colors.length ? stops : colors.map((_, index) => index / (colors.length - 1));

function colorAt(colors: Color[], stops: number[], position: number) {
  const next = stops.findIndex((stop) => stop >= position);
  if (next <= 0) return colors.at(next)!;
  const start = stops[next - 1]!;
  return mixColors(colors[next - 1]!, colors[next]!, (position - start) / (stops[next]! - start));
}

/** The gradient that lies `share` of the way between two, with the stops of both. */
export function mixGradients(from: Gradient, to: Gradient, share: number): Gradient {
  const [fromStops, toStops] = [stopsOf(from), stopsOf(to)];
  const stops = [...new Set([...fromStops, ...toStops])].sort((a, b) => a - b);
  const point = (name: 'begin' | 'end' | 'center') =>
    ({
      x: mix(from[name].x, to[name].x, share),
      y: mix(from[name].y, to[name].y, share),
    }) as Alignment;
  return {
    type: (share < 0.5 ? from : to).type,
    stops,
    colors: stops.map((stop) =>
      mixColors(colorAt(from.colors, fromStops, stop), colorAt(to.colors, toStops, stop), share),
    ),
    begin: point('begin'),
    end: point('end'),
    center: point('center'),
    radius: mix(from.radius, to.radius, share),
  };
}
