import { css } from 'lit';
import { faded } from '../../../theme/material.ts';

export const webChartStyles = css`
  .web-chart {
    --_quiet: ${faded('var(--_on-surface)', 70)};
    display: flex;
    flex-direction: column;
    gap: 6px;
    container-type: inline-size;
    /* Its width where it has no limit. */
    contain-intrinsic-inline-size: 300px;
    color: var(--_on-surface);
    font-size: 12px;
    line-height: 18px;
    letter-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  .chart-title {
    font-size: 14px;
    font-weight: 600;
  }
  .chart-body {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }
  .chart-plot {
    position: relative;
    flex: 1 1 var(--_plot-height);
    min-height: 0;
    border-radius: 8px;
    direction: ltr;
    touch-action: pan-y pinch-zoom;
  }
  .chart-plot.taps {
    cursor: pointer;
  }
  .chart-plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
  }
  .chart-plot text {
    fill: var(--_quiet);
    font-size: 11px;
    font-variant-numeric: normal;
  }
  .chart-plot :is(text, tspan) {
    dominant-baseline: central;
  }
  .chart-plot .chart-value {
    fill: var(--_on-surface);
  }
  .chart-rules {
    stroke: ${faded('var(--_on-surface)', 9)};
  }
  .chart-base {
    stroke: ${faded('var(--_on-surface)', 28)};
  }
  .chart-band {
    fill: ${faded('var(--_on-surface)', 7)};
  }
  .chart-course {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .chart-ring {
    stroke: var(--_card-color);
    stroke-width: 2px;
  }
  .chart-empty {
    display: grid;
    place-items: center;
    border: 1px dashed ${faded('var(--_on-surface)', 20)};
  }
  .chart-empty,
  .chart-note,
  .chart-share {
    color: var(--_quiet);
  }
  .chart-entry {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    white-space: nowrap;
  }
  .chart-entry > b {
    margin-inline-start: auto;
    padding-inline-start: 6px;
    font-weight: 600;
  }
  .chart-name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chart-swatch {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 3px;
    /* fallback: Safari has no forced colours */
    forced-color-adjust: none;
  }
  .chart-legend {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 2px;
  }
  .chart-legend > * {
    max-width: 100%;
    padding: 3px 6px;
    border-radius: 6px;
  }
  .chart-legend > button:hover {
    background: ${faded('var(--_on-surface)', 7)};
  }
  .chart-legend > [aria-pressed='false'] {
    color: var(--_quiet);
    text-decoration: line-through;
  }
  .chart-legend > [aria-pressed='false'] > .chart-swatch {
    opacity: 0.25;
  }
  .chart-slices {
    display: grid;
    flex: none;
    align-self: center;
    gap: 3px;
    width: min(100%, 300px);
    margin: 0;
    padding: 0;
  }
  .chart-share:not(:empty) {
    min-width: 3.9em;
    text-align: end;
  }
  .chart-bound :is(.chart-legend, .chart-slices) {
    max-height: 40%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  @container (width >= 420px) {
    .chart-round > .chart-body {
      flex-direction: row;
      justify-content: center;
      gap: 28px;
    }
    .chart-round .chart-plot:not(.chart-empty) {
      flex: 0 1 220px;
    }
    .chart-round:not(.chart-bound) .chart-plot {
      min-height: var(--_plot-height);
    }
    .chart-round .chart-slices {
      width: min(55%, 300px);
      max-height: 100%;
    }
  }
  /* Beside a pie on a phone, the names need the room. The tip still has the share. */
  @container (width < 340px) {
    .chart-bound .chart-slices .chart-share {
      display: none;
    }
  }
  /* With no height to spare, the legend lies beside the pie at any width. */
  .chart-round.chart-bound > .chart-body {
    flex-direction: row;
    justify-content: center;
    gap: clamp(10px, 4cqw, 28px);
  }
  .chart-round.chart-bound .chart-plot:not(.chart-empty) {
    flex: 0 1 260px;
  }
  .chart-round.chart-bound .chart-slices {
    width: min(58%, 300px);
    max-height: 100%;
  }
  /* The spacer shrinks before the tip would leave the plot. */
  .chart-tip-place {
    position: absolute;
    z-index: 1;
    inset-inline: 0;
    display: flex;
    pointer-events: none;
  }
  .chart-tip-place::before {
    content: '';
    flex: 0 1 var(--_inset);
  }
  .chart-tip {
    flex: none;
    max-width: min(100%, 240px);
    padding: 5px 9px;
    border: 1px solid ${faded('var(--_on-surface)', 14)};
    border-radius: 8px;
    background: color-mix(in srgb, var(--_on-surface) 3%, var(--_card-color));
    box-shadow: 0 3px 12px #0002;
  }
  .chart-heading {
    font-weight: 600;
  }
`;
