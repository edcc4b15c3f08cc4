import { PLACEHOLDER_LABELS, type BoxOf } from '@fa-widget/tree';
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

export const placeholderLook = ({ size, color }: Pick<BoxOf<'three'>['props'], 'size' | 'color'>) =>
  px('--_icon-size', size) + colorCss('background', color);

export const view = (box: BoxOf<'three'>) =>
  html`<div ${frame(box, 'media')}>
    ${placeholder(viewInAr, PLACEHOLDER_LABELS.three, placeholderLook(box.props))}
  </div>`;

export { placeholderStyles as styles } from './placeholder.styles.ts';
