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
const sparkline = lazyView(() => import('./charts/chart.ts'));
const faChart = lazyView(() => import('./charts/fl-chart.ts'));
const webChart = lazyView(() => import('./web-charts/web-chart.ts'));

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
  chart: (box, stage) => (box.detail.data ? webChart : sparkline)(box, stage),
  flChart: (box, stage) => (box.detail.data ? webChart : faChart)(box, stage),
  table: lazyView(() => import('./table/table.ts')),
  animatedContainer,
  animatedOpacity,
  // The stack places it, and moves it.
  animatedPositioned: plain,
  entrance,
  animatedSwitcher,
};

export const graphicsStyles = [textStyles, iconNodeStyles, switcherStyles];
