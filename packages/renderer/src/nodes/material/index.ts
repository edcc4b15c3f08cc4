import type { nodeGroups } from '@fa-widget/tree';
import { lazyModal, lazyView } from '../../drawing/lazy-view.ts';
import type { Views } from '../../drawing/view.ts';
import { appBar, appBarStyles } from './app-bar.ts';
import { bottomAppBar, bottomAppBarStyles } from './bottom-app-bar.ts';
import { chip, chipStyles } from './chip.ts';
import { listTile, listTileStyles } from './list-tile.ts';
import { portalStyles } from './overlays/portal.ts';
import { snackBar, snackBarStyles } from './overlays/snack-bar.ts';
import { circularProgressIndicator, linearProgressIndicator, progressStyles } from './progress.ts';

const navigation = lazyView(() => import('./navigation.ts'));

export const materialViews: Views<typeof nodeGroups.material> = {
  appBar,
  bottomAppBar,
  chip,
  fab: lazyView(() => import('./fab.ts')),
  listTile,
  circularProgressIndicator,
  linearProgressIndicator,
  // Not loaded on demand: it must show even if the next render drops its node.
  snackBar,
  navigationBar: navigation,
  navigationRail: navigation,
  tabBar: lazyView(() => import('./tab-bar.ts')),
  drawer: lazyView(() => import('./drawer.ts')),
  badge: lazyView(() => import('./badge.ts')),
  circleAvatar: lazyView(() => import('./circle-avatar.ts')),
  banner: lazyView(() => import('./banner.ts')),
  carousel: lazyView(() => import('./carousel.ts')),
  tooltip: lazyView(() => import('./overlays/tooltip.ts')),
  popupMenu: lazyView(() => import('./overlays/popup-menu.ts')),
  dialog: lazyModal(() => import('./overlays/dialog.ts')),
  bottomSheet: lazyModal(() => import('./overlays/bottom-sheet.ts')),
  datePicker: lazyModal(() => import('./pickers/date-picker.ts')),
  timePicker: lazyModal(() => import('./pickers/time-picker.ts')),
};

export const materialStyles = [
  appBarStyles,
  bottomAppBarStyles,
  chipStyles,
  listTileStyles,
  progressStyles,
  portalStyles,
  snackBarStyles,
];
