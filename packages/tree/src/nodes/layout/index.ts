import { adaptive } from './adaptive.ts';
import { align, aspectRatio, center, fill, sizedBox } from './boxes.ts';
import { container } from './container.ts';
import { divider } from './divider.ts';
import { expanded, flexible, spacer } from './flex-child.ts';
import { column, row } from './flex.ts';
import { gridView, listView, scroll } from './scrollers.ts';
import { stack } from './stack.ts';
import { wrap } from './wrap.ts';
import { blur, card, clipRRect, opacity, padding, safeArea } from './wrappers.ts';

export const layoutNodes = {
  row,
  column,
  expanded,
  flexible,
  spacer,
  stack,
  wrap,
  container,
  card,
  center,
  align,
  padding,
  sizedBox,
  aspectRatio,
  safeArea,
  absoluteFill: fill,
  fill,
  clipRRect,
  opacity,
  blur,
  divider,
  scroll,
  listView,
  gridView,
  adaptive,
};
