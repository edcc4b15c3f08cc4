import { css, html } from 'lit';
import { colorCss } from '../../css/values.ts';
import { drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';

export const bottomAppBar: View<'bottomAppBar'> = (box, stage) =>
  html`<div ${frame(box, 'box bottom-bar', colorCss('background', box.props.color))}>
    ${drawSlot(box, stage)}
  </div>`;

export const bottomAppBarStyles = css`
  .bottom-bar {
    padding: 12px 16px;
    background: var(--_surface-container);
  }
`;
