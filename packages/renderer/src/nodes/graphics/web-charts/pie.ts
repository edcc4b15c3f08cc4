import { formatter, slicesOf, type ChartData } from '@fa-widget/tree';
import { arc, pie as angles } from 'd3-shape';
import { svg } from 'lit';
import type { TreeStrings } from '../../../strings.ts';
import type { Figure, Sheet } from './figure.ts';
import { colorAt } from './palette.ts';

const HOLE_SHARE = 0.6;

/** How far a slice grows when it is pointed at. */
const LIFT = 4;

/** Each slice as the legend and the tip show it. */
export function namedSlices(data: ChartData, isDark: boolean, strings: TreeStrings) {
  const { slices, rest } = slicesOf(data);
  const all: { label: string; y: number; color?: string }[] = slices.map(({ x, y, color }) => ({
    label: data.writeX(x),
    y,
    color,
  }));
  if (rest !== undefined) all.push({ label: strings.chartOther, y: rest, color: '#8891a066' });
  const total = all.reduce((sum, { y }) => sum + y, 0);
  const percent = formatter({ style: 'percent' }, data.locale);
  return all.map(({ label, y, color }, index) => {
    const [value, share] = [data.write(y), percent(y / total)];
    return {
      label,
      y,
      color: color ?? colorAt(index, isDark),
      value,
      share: share === value ? '' : share,
    };
  });
}

export function pie({ data, width, height, isDark, strings }: Sheet): Figure {
  const slices = namedSlices(data, isDark, strings);
  const radius = Math.max(1, Math.min(width, height) / 2 - LIFT);
  const parts = angles().sortValues(null)(slices.map(({ y }) => y));
  const shape = (index: number, outerRadius: number) => {
    const innerRadius = data.chartType === 'donut' ? radius * HOLE_SHARE : 0;
    const sector = arc().cornerRadius(2).padRadius(100);
    const path = sector({ ...parts[index]!, innerRadius, outerRadius, padAngle: 0.02 });
    return svg`<path d=${path} fill=${slices[index]!.color} transform="translate(${width / 2} ${height / 2})" />`;
  };
  return {
    drawing: slices.map((_, index) => shape(index, radius)),
    stopCount: slices.length,
    nearest(x, y) {
      const angle = Math.PI - Math.atan2(x - width / 2, y - height / 2);
      return Math.max(
        0,
        parts.findIndex(({ endAngle }) => angle <= endAngle),
      );
    },
    stop(index) {
      const { label, color, value, share } = slices[index]!;
      const middle = (parts[index]!.startAngle + parts[index]!.endAngle) / 2;
      return {
        x: width / 2 + Math.sin(middle) * radius * 0.8,
        y: height / 2 - Math.cos(middle) * radius * 0.8,
        heading: label,
        rows: [{ color, label: share, value }],
        mark: shape(index, radius + LIFT),
      };
    },
  };
}
