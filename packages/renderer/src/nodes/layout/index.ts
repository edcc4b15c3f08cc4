import type { nodeGroups } from '@fa-widget/tree';
import type { Views } from '../../drawing/view.ts';
import {
  align,
  aspectRatio,
  blur,
  boxStyles,
  card,
  clipRRect,
  fill,
  padding,
  plain,
} from './boxes.ts';
import { container } from './container.ts';
import { divider, dividerStyles } from './divider.ts';
import { flex, flexChild, flexStyles } from './flex.ts';
import { gridView, listView, scrollerStyles } from './scrollers.ts';
import { stack, stackStyles } from './stack.ts';
import { wrap, wrapStyles } from './wrap.ts';

export const layoutViews: Views<typeof nodeGroups.layout> = {
  row: flex,
  column: flex,
  expanded: flexChild,
  flexible: flexChild,
  spacer: flexChild,
  stack,
  wrap,
  container,
  card,
  center: plain,
  align,
  padding,
  sizedBox: plain,
  aspectRatio,
  safeArea: plain,
  absoluteFill: fill,
  fill,
  clipRRect,
  opacity: plain,
  blur,
  divider,
  scroll: listView,
  listView,
  gridView,
  adaptive: plain,
};

export const layoutStyles = [
  flexStyles,
  stackStyles,
  wrapStyles,
  boxStyles,
  dividerStyles,
  scrollerStyles,
];
