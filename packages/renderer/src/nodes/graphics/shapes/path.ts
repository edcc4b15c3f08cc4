import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { px } from '../../../css/values.ts';
import { frame } from '../../../drawing/frame.ts';
import { boundsOf, outlineUpTo, readOutline } from './outline.ts';

export function view(box: BoxOf<'path'>) {
  const { path, progress, color, strokeWidth, cap, join } = box.props;
  const outline = readOutline(path);
  if (outline.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
  const [x, y, width, height] = boundsOf(outline);
  // A viewBox without an area draws nothing, and a level or upright line has none.
  const sliver = (Math.max(width, height) || 1) / 10_000;
  return html`<div ${frame(box, 'path', px('--_stroke', strokeWidth))}>
    <svg aria-hidden="true" viewBox="${x} ${y} ${width || sliver} ${height || sliver}">
      <path
        d=${outlineUpTo(outline, progress)}
        stroke=${color}
        stroke-width=${strokeWidth}
        stroke-linecap=${cap}
        stroke-linejoin=${join}
      />
    </svg>
  </div>`;
}

export const styles = css`
  .path {
    position: relative;
  }
  .path > svg {
    position: absolute;
    inset: 0;
    width: max(1px, 100% - var(--_stroke));
    height: max(1px, 100% - var(--_stroke));
    margin: auto;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }
  .path path {
    vector-effect: non-scaling-stroke;
  }
`;
