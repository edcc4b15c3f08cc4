import { basename, join } from 'node:path';
import { placedError } from '@fa-widget/runtime';
import { onSurface, type Scenario, type ScenarioResult } from '@fa-widget/testing';
import {
  ENTRY_FILE,
  ENTRY_FILES,
  onlyWidget,
  readScenario,
  scenarioName,
  shownPath,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import { UsageError } from './exit.ts';
import type { PlayFlags } from './play-options.ts';

/** One scenario of one widget. */
export interface Case {
  widget: WidgetLocation;
  name: string;
  /** Absent for the implicit scenario, which only boots. */
  file?: string;
}

export const widgetPath = ({ script, folder }: WidgetLocation) => shownPath(script ?? folder);

/** Whether it is a script under a name of its own, which may share its folder with others. */
export const isLone = ({ script }: WidgetLocation) =>
  script !== undefined && !ENTRY_FILES.includes(basename(script));

export const casesOf = (widget: WidgetLocation): Case[] =>
  widget.scenarioFiles.length > 0
    ? widget.scenarioFiles.map((file) => ({ widget, name: scenarioName(file), file }))
    : [{ widget, name: 'boots' }];

/** @throws ScenarioError */
export const scenarioOf = ({ file }: Case, { target, surface, config }: PlayFlags): Scenario => ({
  ...onSurface(file ? readScenario(file, config?.extensions) : {}, surface),
  ...(target && { target }),
});

/** The scenario called `name` of the one widget at `path`, or else its first. */
export function onlyCase(path: string, name: string | undefined): Case {
  const cases = casesOf(onlyWidget(path));
  const chosen = cases.find((known) => name === undefined || known.name === name);
  if (chosen) return chosen;
  const names = cases.map((known) => known.name).join(', ');
  throw new UsageError(`"${path}" has no scenario "${name}". It has: ${names}.`);
}

/** A lone script runs as `widget.js`, but its errors should name the file that the author has. */
export function withScriptName(result: ScenarioResult, { script }: WidgetLocation): ScenarioResult {
  if (!script) return result;
  const file = basename(script);
  const errors = result.errors.map((error) => {
    const { cause } = error;
    return cause && error.file === ENTRY_FILE ? placedError({ ...error, cause, file }) : error;
  });
  return { ...result, errors };
}

/** A file of a widget, as messages name it. */
export const fileOf = ({ folder, script }: WidgetLocation, file: string | undefined) =>
  file && shownPath(file === ENTRY_FILE && script ? script : join(folder, file));
