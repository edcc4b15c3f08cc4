import { resolveSurface, SURFACES } from '@fa-widget/runtime/setup';
import { baseStyles } from '../internal/base.styles.ts';
import { sheetStyles } from '../internal/sheet.styles.ts';
import { AppSaver } from './app-saver.ts';
import { HeightSaver } from './height-saver.ts';
import { launcherStyles } from './launcher-tile.ts';
import { PAGE_BACKENDS } from './page-backends.ts';
import { permissionsSheet } from './permissions-sheet.ts';
import { tileFrame } from './tile-frame.ts';
import { WidgetRun } from './widget-run.ts';
import { widgetStyles } from './widget.styles.ts';

export const widgetKit = {
  styles: [baseStyles, sheetStyles, widgetStyles, launcherStyles],
  resolveSurface,
  SURFACES,
  AppSaver,
  PAGE_BACKENDS,
  permissionsSheet,
  tileFrame,
  HeightSaver,
  WidgetRun,
};
