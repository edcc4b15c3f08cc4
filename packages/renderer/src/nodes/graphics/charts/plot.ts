import type { Color, FaFlChartProps } from '@fa-widget/tree';
import { css, html } from 'lit';

export type FlChartProps = FaFlChartProps;

const PALETTE: Color[] = ['#818cf8ff', '#a78bfaff', '#22d3eeff', '#f59e0bff', '#ef4444ff'];

export const colorAt = (index: number, own: Color | undefined) =>
  own ?? PALETTE[index % PALETTE.length]!;

export const FILL_OPACITY = 0.2;

/** Draws in percent of the box, with y upwards. Strokes keep their width in pixels. */
export const plot = (content: unknown) =>
  html`<svg class="plot" viewBox="0 -100 100 100" preserveAspectRatio="none">
    <g transform="scale(1 -1)">${content}</g>
  </svg>`;

export const plotStyles = css`
  .chart {
    position: relative;
  }
  .chart > * {
    position: absolute;
    pointer-events: none;
  }
  .plot {
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .chart svg {
    fill: none;
  }
  .chart :is(path, circle) {
    vector-effect: non-scaling-stroke;
  }
`;
