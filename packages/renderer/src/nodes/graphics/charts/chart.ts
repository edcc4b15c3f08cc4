import { chartActions, withOpacity, type BoxOf, type FaChartProps } from '@fa-widget/tree';
import { css, html, nothing, svg } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { describeValues } from './describe-chart.ts';
import { FILL_OPACITY, plot, plotStyles } from './plot.ts';
import { percentOf, rangeOf } from './range.ts';

type Props = FaChartProps;

const MARGIN = 5;
const LINE_SPAN = 0.85;
const BAR_SPAN = 0.9;
const BAR_SHARE = 0.7;

const fillOf = ({ fillColor, color }: Props) => fillColor ?? withOpacity(color, FILL_OPACITY);

function line(props: Props) {
  const { data, color, strokeWidth } = props;
  if (data.length < 2) return nothing;
  const range = rangeOf(data);
  const step = 100 / (data.length - 1);
  const ys = data.map((value) => MARGIN + LINE_SPAN * percentOf(value, range));
  const curves = ys.slice(1).map((y, index) => {
    const middle = (index + 0.5) * step;
    return `C${middle} ${ys[index]} ${middle} ${y} ${(index + 1) * step} ${y}`;
  });
  const course = `M0 ${ys[0]}${curves.join('')}`;
  const isFilled = props.fill || props.fillColor;
  return plot(svg`
    ${isFilled ? svg`<path d="${course}V0H0Z" fill=${fillOf(props)} />` : nothing}
    <path d=${course} stroke=${color} stroke-width=${strokeWidth} stroke-linecap="round" stroke-linejoin="round" />`);
}

function bars(props: Props) {
  const { data, color, strokeWidth } = props;
  const range = rangeOf([0, ...data]);
  const level = (value: number) => MARGIN + BAR_SPAN * percentOf(value, range);
  const zero = level(0);
  const slot = 100 / data.length;
  const paint =
    `background-color:${fillOf(props)};outline:${strokeWidth}px solid ${color};` +
    `outline-offset:${-strokeWidth / 2}px;width:${slot * BAR_SHARE}%;`;
  const bar = (value: number, index: number) => {
    const place =
      `left:${slot * (index + (1 - BAR_SHARE) / 2)}%;bottom:${Math.min(zero, level(value))}%;` +
      `height:${Math.abs(level(value) - zero)}%;`;
    return html`<div
      class=${value < 0 ? 'chart-bar hanging' : 'chart-bar'}
      .style=${paint + place}
    ></div>`;
  };
  return [plot(svg`<path d="M0 ${zero}H100" stroke=${withOpacity(color, 0.24)} />`), data.map(bar)];
}

export function view(box: BoxOf<'chart'>, stage: Stage) {
  const values = box.props.data.flatMap((point) =>
    typeof point === 'number' ? point : (point.y ?? []),
  );
  const props = { ...box.props, data: values } as Props;
  const { data, chartType } = props;
  if (data.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
  const label = `${stage.strings[`${chartType}Chart`]}. ${describeValues(data, stage.strings)}`;
  const marks = chartType === 'bar' ? bars(props) : line(props);
  if (props.onTap === undefined) {
    return html`<div ${frame(box, 'chart')} role="img" aria-label=${label}>${marks}</div>`;
  }
  const tap = () => stage.send(chartActions(props));
  return html`<button ${frame(box, 'chart')} type="button" aria-label=${label} @click=${tap}>
    ${marks}
  </button>`;
}

export const styles = css`
  ${plotStyles}
  .chart-bar {
    border-radius: 3px 3px 0 0;
  }
  .chart-bar.hanging {
    border-radius: 0 0 3px 3px;
  }
`;
