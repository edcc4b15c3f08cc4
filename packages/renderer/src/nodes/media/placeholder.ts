import { PLACEHOLDER_LABELS, type BoxOf } from '@fa-widget/tree';
import landscape from '@material-design-icons/svg/filled/landscape.svg?raw';
import viewInAr from '@material-design-icons/svg/filled/view_in_ar.svg?raw';
import { html } from 'lit';
import { colorCss, px } from '../../css/values.ts';
import { frame } from '../../drawing/frame.ts';
import { materialIcon } from '../../icons/icon.ts';

/** Covers a `.media` box in place of what cannot be shown. */
export const placeholder = (icon: string, label: string | undefined, style = '') =>
  html`<div class="media-placeholder box" .style=${style}>
    ${materialIcon(icon)}<span role="status">${label}</span>
  </div>`;

const ICONS = { three: viewInAr, voxel: landscape };

export function view(box: BoxOf<'three' | 'voxel'>) {
  const type = box.type as keyof typeof ICONS;
  const style = px('--_icon-size', box.props.size) + colorCss('background', box.props.color);
  return html`<div ${frame(box, 'media')}>
    ${placeholder(ICONS[type], PLACEHOLDER_LABELS[type], style)}
  </div>`;
}

export { placeholderStyles as styles } from './placeholder.styles.ts';
