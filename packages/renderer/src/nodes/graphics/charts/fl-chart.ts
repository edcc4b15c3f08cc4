import { hasChartData, type BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { frame } from '../../../drawing/frame.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { barChart, lineChart, scatterChart } from './axis-charts.ts';
import { describeFlChart } from './describe-chart.ts';
import { plotStyles, type FlChartProps } from './plot.ts';
import { pieChart, radarChart } from './round-charts.ts';

const KINDS = {
  line: lineChart,
  bar: barChart,
  pie: pieChart,
  radar: radarChart,
  scatter: scatterChart,
};

export function view(box: BoxOf<'flChart'>, { strings }: Stage) {
  // It is drawn only on `fa`, where the props have no other form.
  const props = box.props as FlChartProps;
  if (!hasChartData(props)) return html`<div ${frame(box, 'clear')}></div>`;
  return html`<div
    ${frame(box, 'chart fl-chart')}
    role="img"
    aria-label=${describeFlChart(props, strings)}
  >
    ${KINDS[props.chartType](props)}
  </div>`;
}

export const styles = css`
  ${plotStyles}
  .fl-chart {
    container-type: size;
    /* Its size on an axis that has no limit, where Fa fails. */
    contain-intrinsic-size: 240px 160px;
  }
  .fl-chart > [title] {
    pointer-events: auto;
  }
  .chart-line,
  .chart-corners,
  .chart-rod,
  .chart-dot {
    transition: 150ms linear;
    transition-property: d, inset, height;
  }
  .chart-line {
    stroke-width: 2px;
  }
  .chart-grid path {
    stroke: #607d8b;
    stroke-dasharray: 8 4;
    stroke-width: clamp(
      0px,
      min(var(--_side) - var(--_from) + 0.01px, var(--_to) - var(--_side)) * 100,
      0.4px
    );
  }
  .chart-rod {
    border-radius: 3px 3px 0 0;
  }
  .chart-dot {
    border-radius: 50%;
    translate: -50% -50%;
  }
  .chart-pie {
    top: 50%;
    left: 50%;
    width: 1px;
    height: 1px;
    overflow: visible;
  }
  .chart-rings {
    stroke: #000;
    stroke-width: 0.33px;
  }
  .chart-spokes {
    stroke: #64748b4d;
  }
  .chart-corners {
    stroke-width: 4px;
    stroke-linecap: round;
  }
  /* A fifth of the radius, and half a line, beyond the rim. */
  .chart-feature {
    top: calc(50% + var(--_y) * (48cqmin + 7px));
    left: calc(50% + var(--_x) * (48cqmin + 7px));
    translate: -50% -50%;
    color: #64748b;
    font-size: 10px;
    line-height: 14px;
    white-space: pre;
  }
`;
