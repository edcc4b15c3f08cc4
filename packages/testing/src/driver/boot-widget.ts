import { type AppPackage, type PackageFiles, readPackage, runWidget } from '@fa-widget/runtime';
import { parseScenario } from '../scenario/parse-scenario.ts';
import { type PlayOptions, playScenario, type ScenarioResult } from '../scenario/play-scenario.ts';
import type { Scenario } from '../scenario/scenario-schema.ts';
import { WidgetDriver } from './widget-driver.ts';
import { type DriverOptions, widgetSetup } from './widget-setup.ts';

/** A widget's script, or its folder: each file's text or bytes by its path. */
export type WidgetSource = string | { files: PackageFiles; name?: string };

/**
 * Starts a widget headless, on a virtual clock. `scenario` sets it up; its steps are not played.
 *
 * @example
 * const widget = await bootWidget(source, { title: 'Counter' });
 * await widget.tap('Add');
 */
export async function bootWidget(
  given: WidgetSource,
  scenario: Scenario = {},
  options: DriverOptions = {},
): Promise<WidgetDriver> {
  const { title, initialState, allow, locale, target } = parseScenario(
    scenario,
    undefined,
    options.extensions,
  );
  const source: string | AppPackage =
    typeof given === 'string'
      ? given
      : readPackage(given.files, { folderName: given.name, locale });
  const setup = widgetSetup(scenario, typeof source === 'string' ? undefined : source, options);
  const { surface, theme, backends, runtime } = setup;
  const widget = runWidget({
    ...{ source, title, initialState, surface, target, theme, backends, ...runtime },
    id: typeof source === 'string' ? 'widget' : undefined,
    locale: setup.locale,
    permissions: allow,
    extensions: options.extensions,
  });
  const driver = new WidgetDriver(widget, setup, {
    operate({ control, actions }) {
      widget.touch();
      if ('url' in control && control.url) widget.openLink(control.url);
      for (const { actionId, payload } of actions) widget.dispatch(actionId, payload);
    },
    key({ key, code }, down) {
      if (down) widget.touch();
      widget.key({ key, code, down, repeat: false });
    },
    setTheme: (next) => widget.setTheme(next),
    dispose: () => widget.dispose(),
  });
  await driver.settle();
  return driver;
}

/** Boots a widget headless, plays a scenario on it and stops it. */
export async function runScenario(
  source: WidgetSource,
  scenario: Scenario,
  options: DriverOptions & PlayOptions = {},
): Promise<ScenarioResult> {
  const driver = await bootWidget(source, scenario, options);
  try {
    return await playScenario(driver, scenario, options);
  } finally {
    driver.dispose();
  }
}
