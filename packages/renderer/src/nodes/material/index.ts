import type { nodeGroups } from '@fa-widget/tree';
import { lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';
import { appBar, appBarStyles } from './app-bar.ts';
import { chip, chipStyles } from './chip.ts';
import { fab, fabStyles } from './fab.ts';
import { listTile, listTileStyles } from './list-tile.ts';
import { circularProgressIndicator, linearProgressIndicator, progressStyles } from './progress.ts';

export const materialViews = {
  appBar,
  chip,
  fab,
  listTile,
  circularProgressIndicator,
  linearProgressIndicator,
  badge: lazyView(() => import('./badge.ts')),
  circleAvatar: lazyView(() => import('./circle-avatar.ts')),
} as Views<typeof nodeGroups.material>;

export const materialStyles = [appBarStyles, chipStyles, fabStyles, listTileStyles, progressStyles];
