import type { Box, BoxOf, PropsOf } from '@fa-widget/tree';
import { css, html, nothing, svg } from 'lit';
import { frame } from '../../../drawing/frame.ts';

type Paint = Pick<PropsOf<'rect'>, 'fill' | 'stroke' | 'strokeWidth'>;

function roundedRect(width: number, height: number, radius: number, paint: Paint) {
  if (!width || !height) return nothing;
  const half = Math.min(width, height) / 2;
  const corner = Math.min(radius, half);
  const edge = Math.min(paint.strokeWidth, half);
  return svg`
    <rect width=${width} height=${height} rx=${corner} fill=${paint.fill ?? 'none'} />
    <rect x=${edge / 2} y=${edge / 2} width=${width - edge} height=${height - edge}
      rx=${Math.max(0, corner - edge / 2)}
      fill="none" stroke=${paint.stroke ?? 'none'} stroke-width=${edge} />`;
}

const joined = (points: number[], { fill, stroke, strokeWidth }: Paint) =>
  points.length
    ? svg`<path d="M${points.join(' ')}${points.length > 4 ? 'Z' : ''}"
        fill=${fill ?? 'none'} stroke=${stroke ?? 'none'} stroke-width=${strokeWidth}
        stroke-linecap="round" stroke-linejoin="round" />`
    : nothing;

const shape = (box: Box<{ opacity: number }>, content: unknown) =>
  html`<div ${frame(box, 'shape', `opacity:${box.props.opacity};`)}>
    <svg aria-hidden="true">${content}</svg>
  </div>`;

type ShapeBox = BoxOf<'rect'> | BoxOf<'circle'> | BoxOf<'line'> | BoxOf<'polygon'>;

export function view(box: ShapeBox) {
  const { props } = box;
  if ('radius' in props) {
    return shape(box, roundedRect(props.width ?? 0, props.height ?? 0, props.radius, props));
  }
  if ('size' in props) {
    const { size = 0 } = props;
    return shape(box, roundedRect(size, size, size, props));
  }
  return shape(box, joined(box.detail, props));
}

export const styles = css`
  .shape > svg {
    display: block;
    width: 1px;
    height: 1px;
    overflow: visible;
    pointer-events: none;
  }
`;
