import { isGlyph } from '@fa-widget/tree';
import { css, html } from 'lit';
import { colorCss, px } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { iconLabel, namedIcon } from '../../icons/icon.ts';

export const icon: View<'icon'> = (box, stage) => {
  const { name, size, color } = box.props;
  if (isGlyph(name)) {
    // prettier-ignore
    return html`<div ${frame(box, 'text', px('font-size', size))}>${name}</div>`;
  }
  const style = px('--_icon-size', size) + colorCss('color', color);
  return html`<div
    ${frame(box, 'box icon', style)}
    role="img"
    aria-label=${iconLabel(name || 'icon')}
  >
    ${namedIcon(name, stage)}
  </div>`;
};

export const iconNodeStyles = css`
  .icon {
    color: var(--_icon-color);
  }
`;
