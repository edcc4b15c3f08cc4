import { lazyView } from '../drawing/lazy-view.ts';
import { standInStyles, unknown } from '../drawing/stand-in.ts';
import { graphicsStyles, graphicsViews } from './graphics/index.ts';
import { inputStyles, inputViews } from './input/index.ts';
import { plain } from './layout/boxes.ts';
import { layoutStyles, layoutViews } from './layout/index.ts';
import { materialStyles, materialViews } from './material/index.ts';
import { mediaStyles, mediaViews } from './media/index.ts';

export const views = {
  ...layoutViews,
  ...inputViews,
  ...materialViews,
  ...graphicsViews,
  ...mediaViews,
  unknown,
  pinned: plain,
  component: lazyView(() => import('./component.ts')),
};

export const viewStyles = [
  layoutStyles,
  graphicsStyles,
  inputStyles,
  materialStyles,
  mediaStyles,
  standInStyles,
];
