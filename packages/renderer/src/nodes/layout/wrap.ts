import { css, html } from 'lit';
import { drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { View } from '../../drawing/view.ts';
import { mainAxisCss } from './flex.ts';

export const wrap: View<'wrap'> = (box, stage) => {
  const { spacing, runSpacing, alignment } = box.props;
  const style = `gap:${runSpacing}px ${spacing}px;${mainAxisCss(alignment)}`;
  return html`<div ${frame(box, 'across wrap clear', style)}>${drawAll(box.children, stage)}</div>`;
};

export const wrapStyles = css`
  .wrap {
    flex-wrap: wrap;
    align-items: start;
    align-content: start;
  }
`;
