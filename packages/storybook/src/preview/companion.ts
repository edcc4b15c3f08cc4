import { FaWidget } from '@fa-widget/elements';
import { readPackage, type RunningWidget, SURFACES } from '@fa-widget/runtime';
import {
  type DriverOptions,
  mountWidget,
  onSurface,
  type Scenario,
  type WidgetDriver,
  type WidgetSource,
} from '@fa-widget/testing';
import type { Stage } from './stage.ts';

/**
 * Puts an app's launcher tile beside it, or the app beside its tile, on the same storage. Call it
 * once the steps are played: what it stores would change their outcome.
 */
export async function mountCompanion(
  stage: Stage,
  { surface }: RunningWidget,
  source: Exclude<WidgetSource, string>,
  setup: Scenario,
  options: DriverOptions,
): Promise<WidgetDriver | undefined> {
  const { launcher, hasAgent } = SURFACES[surface];
  if (hasAgent || !readPackage(source.files).tile) return undefined;
  const element = stage.putBeside(
    Object.assign(new FaWidget(), { storage: stage.widget?.storage }),
    !launcher,
  );
  if (launcher) stage.outline(element);
  return mountWidget(element, source, onSurface(setup, launcher ? 'app' : 'tile'), options);
}
