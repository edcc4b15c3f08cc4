import { css, html } from 'lit';
import { colorCss, px } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';

export const divider: View<'divider'> = (box) => {
  const { thickness, indent, endIndent, color } = box.props;
  const style =
    `padding:0 ${endIndent}px 0 ${indent}px;` +
    px('--_thickness', thickness) +
    colorCss('color', color);
  return html`<div ${frame(box, 'box clear divider', style)} role="separator"></div>`;
};

export const dividerStyles = css`
  .divider {
    color: var(--_divider-color);
  }
  .divider::before {
    content: '';
    align-self: stretch;
    /* A thickness of 0 is a hairline. */
    height: max(var(--_thickness), 0.5px);
    background: currentColor;
  }
`;
