import { css } from 'lit';
import { insetsCss } from '../../css/values.ts';
import { Simple } from '../../drawing/simple.ts';
import type { View } from '../../drawing/view.ts';
import { mainAxisCss } from './flex.ts';

/** A browser lays out all runs again for each change, so a new run begins after so many children. */
const LIST = { length: 10_000, flow: 'across wrap', skipsFrom: Infinity };

export const wrap: View<'wrap'> = (box) => {
  const { spacing, runSpacing, alignment, padding } = box.props;
  const style = `gap:${runSpacing}px ${spacing}px;${mainAxisCss(alignment)}${insetsCss('padding', padding)}`;
  return new Simple(box, 'across wrap clear', style, box.children, { list: LIST });
};

export const wrapStyles = css`
  .wrap {
    flex-wrap: wrap;
    align-items: start;
    align-content: start;
  }
  .wrap > .section {
    justify-content: inherit;
  }
`;
