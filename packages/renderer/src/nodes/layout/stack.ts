import { pinOf, type Box, type PropsOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { alignmentCss, px, sideCss, xSideCss } from '../../css/values.ts';
import { draw, drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { transitionCss } from '../graphics/animation/motion.ts';

const PIN_PROPERTIES = ['left', 'top', 'right', 'bottom', 'width', 'height'] as const;

const motionCss = ({ type, props }: Box) =>
  type === 'animatedPositioned'
    ? transitionCss('inset,width,height', props as PropsOf<'animatedPositioned'>)
    : '';

export const stack: View<'stack'> = (box, stage) => {
  const { alignment } = box.props;
  const drawChild = (child: Box) => {
    const pin = pinOf(child);
    if (!pin) return draw(child, stage);
    const place = PIN_PROPERTIES.map((property) => px(property, pin[property])).join('');
    return html`<div class="box pin-layer" .style=${alignmentCss(alignment)}>
      <div class="box pin" .style=${place + motionCss(child)}>${draw(child, stage)}</div>
    </div>`;
  };
  const style = `place-items:${sideCss(alignment.y)} ${xSideCss(alignment.x)};`;
  return html`<div ${frame(box, 'stack clear', style)}>${drawAll(box.children, drawChild)}</div>`;
};

// Each pin has a layer that clips it, which leaves the shadows of the other children whole.
export const stackStyles = css`
  .stack {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .stack > .node {
    grid-area: 1 / 1;
    z-index: 0;
  }
  .pin-layer {
    position: absolute;
    inset: 0;
    z-index: 0;
    overflow: clip;
  }
  .pin {
    position: absolute;
  }
`;
