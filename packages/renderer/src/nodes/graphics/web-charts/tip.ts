import { html, nothing } from 'lit';
import type { TreeStrings } from '../../../strings.ts';
import type { Stop } from './figure.ts';

const ROW_HEIGHT = 18;
const PADDING = 12;
const GAP = 12;

export const swatch = (color: string | undefined) =>
  html`<span class="chart-swatch" .style=${color ? `background:${color}` : ''}></span>`;

/** The values at a stop, on its wider side. Rows that the height has no room for are only spoken. */
export function tip(
  { x, y, heading, rows }: Stop,
  width: number,
  height: number,
  strings: TreeStrings,
) {
  const room = Math.max(2, Math.floor((height - PADDING) / ROW_HEIGHT) - 1);
  const shown = rows.length > room ? room - 1 : rows.length;
  const tall = (Math.min(room, rows.length) + (heading ? 1 : 0)) * ROW_HEIGHT + PADDING;
  const top = Math.max(0, Math.min(height - tall, y - tall / 2));
  const isLeft = x > width / 2;
  const inset = Math.max(0, isLeft ? width - x : x) + GAP;
  const style = `top:${top}px;flex-direction:${isLeft ? 'row-reverse' : 'row'};--_inset:${inset}px`;
  const row = ({ color, label, value }: Stop['rows'][number], index: number) =>
    html`<div class=${index < shown ? 'chart-entry' : 'visually-hidden'}>
      ${color ? swatch(color) : nothing}<bdi class="chart-name">${label}</bdi> <b>${value}</b>
    </div>`;
  return html`<div class="chart-tip-place" .style=${style}>
    <div class="chart-tip">
      ${heading ? html`<div class="chart-name chart-heading" dir="auto">${heading}</div>` : nothing}
      ${rows.map(row)}
      ${shown < rows.length ? html`<div aria-hidden="true">${strings.chartMore(rows.length - shown)}</div>` : nothing}
    </div>
  </div>`;
}
