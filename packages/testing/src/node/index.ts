// What needs a file system. The main index also loads in a browser.
export { bundleConfig, DEFINE_ELEMENTS } from './bundle-config.ts';
export {
  DEFAULT_SCENARIO_FILE,
  ENTRY_FILE,
  ENTRY_FILES,
  findWidgets,
  isScenarioFile,
  listedScripts,
  MANIFEST_FILE,
  MODULE_ENDING,
  OUTPUT_MARK,
  PathError,
  PICTURES_FOLDER,
  SCRIPT_ENDING,
  type WidgetLocation,
} from './find-widgets.ts';
export { loadConfig, type LoadedConfig } from './load-config.ts';
export {
  onlyWidget,
  readScenario,
  readWidget,
  scenarioName,
  shownPath,
  type WidgetFolder,
} from './read-widget.ts';
export { writeExpectations } from './write-expectations.ts';
