import type { nodeGroups } from '@fa-widget/tree';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';
import { plain } from '../layout/boxes.ts';
import { animatedContainer } from './animation/animated-container.ts';
import { animatedOpacity } from './animation/animated-opacity.ts';
import { animatedSwitcher, switcherStyles } from './animation/animated-switcher.ts';
import { entrance } from './animation/entrance.ts';
import { icon, iconNodeStyles } from './icon.ts';
import { text, textStyles } from './text.ts';

export const graphicsViews: Views<typeof nodeGroups.graphics> = {
  text,
  icon,
  svg: lazyView(() => import('./pictures/svg.ts')),
  animatedContainer,
  animatedOpacity,
  // The stack places it, and moves it.
  animatedPositioned: plain,
  entrance,
  animatedSwitcher,
};

export const graphicsStyles = [textStyles, iconNodeStyles, switcherStyles];
