import { html, svg } from 'lit';
import { percentOf, type Range } from './range.ts';

const PIXELS_PER_LINE = 40;
const MOST_LINES = 48;

/** The step between grid lines where there is room for `count`: past two, a round number. */
function gridStep(span: number, count: number) {
  const exact = span / count;
  if (count <= 2) return exact;
  const unit = 10 ** Math.floor(Math.log10(exact));
  const digit = exact / unit;
  return unit * (digit >= 7.6 ? 10 : digit >= 2.6 ? 5 : digit >= 1.6 ? 2 : 1);
}

/** Where the multiples of `step` lie that are inside the range, in percent. */
function places(range: Range, step: number) {
  const first = Math.ceil(range.min / step);
  const count = Math.min(2 * MOST_LINES, Math.ceil((range.max - range.min) / step) + 1) || 0;
  return Array.from({ length: count }, (_, index) =>
    percentOf((first + index) * step, range),
  ).filter((place) => place > 0 && place < 100);
}

/**
 * The step depends on the size of the box, which is never measured. So there is one set of lines
 * for each step, and CSS gives a width only to the set whose sizes, `--_from` to `--_to`, apply.
 */
function lineSets(range: Range, side: 'cqw' | 'cqh', line: (place: number) => string) {
  const span = range.max - range.min;
  const sets: { step: number; from: number }[] = [];
  for (let count = 1; span > 0 && count <= MOST_LINES; count++) {
    const step = gridStep(span, count);
    if (step !== sets.at(-1)?.step)
      sets.push({ step, from: count > 1 ? count * PIXELS_PER_LINE : 0 });
  }
  return sets.map(({ step, from }, index) => {
    const sizes = `--_side:100${side};--_from:${from}px;--_to:${sets[index + 1]?.from ?? 1e6}px`;
    return svg`<path d=${places(range, step).map(line).join('')} .style=${sizes} />`;
  });
}

export const grid = (x: Range, y: Range) =>
  html`<svg class="plot chart-grid" viewBox="0 0 100 100" preserveAspectRatio="none">
    ${lineSets(x, 'cqw', (place) => `M${place} 0V100`)}
    ${lineSets(y, 'cqh', (place) => `M0 ${100 - place}H100`)}
  </svg>`;
