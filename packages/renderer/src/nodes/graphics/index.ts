import type { nodeGroups } from '@fa-widget/tree';
import { lazyView } from '../../drawing/lazy-view.ts';
import { byTarget, type Views } from '../../drawing/view.ts';
import { plain } from '../layout/boxes.ts';
import { animatedContainer } from './animation/animated-container.ts';
import { animatedOpacity } from './animation/animated-opacity.ts';
import { animatedSwitcher, switcherStyles } from './animation/animated-switcher.ts';
import { entrance } from './animation/entrance.ts';
import { icon, iconNodeStyles } from './icon.ts';
import { text, textStyles } from './text.ts';

const shape = lazyView(() => import('./shapes/shapes.ts'));

export const graphicsViews: Views<typeof nodeGroups.graphics> = {
  text,
  icon,
  markdown: byTarget<'markdown'>({
    fa: lazyView(() => import('./markdown/markdown.ts')),
    web: lazyView(() => import('./markdown/web-markdown.ts')),
  }),
  image: lazyView(() => import('./pictures/image.ts')),
  svg: lazyView(() => import('./pictures/svg.ts')),
  path: lazyView(() => import('./shapes/path.ts')),
  rect: shape,
  circle: shape,
  line: shape,
  polygon: shape,
  chart: lazyView(() => import('./charts/chart.ts')),
  flChart: lazyView(() => import('./charts/fl-chart.ts')),
  animatedContainer,
  animatedOpacity,
  // The stack places it, and moves it.
  animatedPositioned: plain,
  entrance,
  animatedSwitcher,
};

export const graphicsStyles = [textStyles, iconNodeStyles, switcherStyles];
