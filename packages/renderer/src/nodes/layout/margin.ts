import type { Box, Insets } from '@fa-widget/tree';
import { insetsCss } from '../../css/values.ts';

function lessMargin(extent: Box['x'], property: string, margin: number) {
  if (extent === 'free' || margin === 0) return '';
  return `${extent === 'hug' ? 'max-' : ''}${property}:calc(100% - ${margin}px);`;
}

/** A margin, which counts towards the space that the parent offers. */
export const marginCss = (box: Box, margin: Insets | undefined) =>
  margin && margin.left + margin.top + margin.right + margin.bottom > 0
    ? insetsCss('margin', margin) +
      lessMargin(box.x, 'width', margin.left + margin.right) +
      lessMargin(box.y, 'height', margin.top + margin.bottom)
    : '';
