import { css } from 'lit';
import { insetsCss } from '../../css/values.ts';
import { Simple } from '../../drawing/simple.ts';
import type { View } from '../../drawing/view.ts';
import { mainAxisCss } from './flex.ts';

export const wrap: View<'wrap'> = (box) => {
  const { spacing, runSpacing, alignment, padding } = box.props;
  const style = `gap:${runSpacing}px ${spacing}px;${mainAxisCss(alignment)}${insetsCss('padding', padding)}`;
  return new Simple(box, 'across wrap clear', style, box.children);
};

export const wrapStyles = css`
  .wrap {
    flex-wrap: wrap;
    align-items: start;
    align-content: start;
  }
`;
