import { resolveSurface, SURFACES } from '@fa-widget/runtime/setup';
import { baseStyles } from '../internal/base.styles.ts';
import { icon, iconButton } from '../internal/icons.ts';
import { modal } from '../internal/modal.ts';
import { sheetStyles } from '../internal/sheet.styles.ts';
import { AppSaver } from './app-saver.ts';
import { launcherStyles, launcherTile } from './launcher-tile.ts';
import { PAGE_BACKENDS } from './page-backends.ts';
import { permissionsSheet } from './permissions-sheet.ts';
import { tileBody } from './tile-body.ts';
import { WidgetRun } from './widget-run.ts';
import { widgetStyles } from './widget.styles.ts';

export const widgetKit = {
  styles: [baseStyles, sheetStyles, widgetStyles, launcherStyles],
  resolveSurface,
  SURFACES,
  icon,
  iconButton,
  modal,
  AppSaver,
  launcherTile,
  PAGE_BACKENDS,
  permissionsSheet,
  tileBody,
  WidgetRun,
};
