import { css } from 'lit';
import { Simple } from '../../drawing/simple.ts';
import type { View } from '../../drawing/view.ts';
import { mainAxisCss } from './flex.ts';

export const wrap: View<'wrap'> = (box) => {
  const { spacing, runSpacing, alignment } = box.props;
  const style = `gap:${runSpacing}px ${spacing}px;${mainAxisCss(alignment)}`;
  return new Simple(box, 'across wrap clear', style, box.children);
};

export const wrapStyles = css`
  .wrap {
    flex-wrap: wrap;
    align-items: start;
    align-content: start;
  }
`;
