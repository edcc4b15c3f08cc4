import { appBar, banner, bottomAppBar } from './bars.ts';
import { navigationBar, navigationRail, popupMenu } from './choices.ts';
import { badge, chip, circleAvatar, fab, listTile, tooltip } from './components.ts';
import { bottomSheet, dialog, snackBar } from './overlays.ts';
import { carousel, drawer, tabBar } from './pages.ts';
import { datePicker, timePicker } from './pickers.ts';
import { circularProgressIndicator, linearProgressIndicator } from './progress.ts';

export const materialNodes = {
  appBar,
  navigationBar,
  navigationRail,
  tabBar,
  bottomAppBar,
  drawer,
  fab,
  listTile,
  chip,
  badge,
  circleAvatar,
  tooltip,
  popupMenu,
  banner,
  carousel,
  circularProgressIndicator,
  linearProgressIndicator,
  dialog,
  bottomSheet,
  datePicker,
  timePicker,
  snackBar,
};
