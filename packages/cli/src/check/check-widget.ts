import { CHAT_LIMITS, utf8Length } from '@fa-widget/core';
import {
  type AppPackage,
  groupByMistake,
  readPackage,
  resolveSurface,
  SURFACES,
  type WidgetError,
} from '@fa-widget/runtime';
import {
  type Expectation,
  ownErrors,
  runScenario,
  type Scenario,
  ScenarioError,
  type ScenarioResult,
} from '@fa-widget/testing';
import { unmetExpectations } from '@fa-widget/testing/driver';
import {
  ENTRY_FILE,
  shownPath,
  type WidgetFolder,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import type { BrowserPlayer } from '../browser/open-browser.ts';
import { type Case, casesOf, fileOf, scenarioOf } from '../cases.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { checkModels } from './check-models.ts';
import type { Problem } from './problem.ts';

/** The package's own findings say the same, with their lines. */
const ALREADY_FOUND = ['package-invalid', 'import-skipped'];

export async function checkWidget(
  widget: WidgetLocation,
  folder: WidgetFolder,
  flags: PlayFlags,
  play: BrowserPlayer['play'] = runScenario,
): Promise<Problem[]> {
  const appPackage = readPackage(folder.files, { folderName: folder.name });
  const problems = packageProblems(appPackage, widget);
  let isTileUnchecked = appPackage.tile !== undefined;
  for (const next of casesOf(widget)) {
    // With a broken scenario the widget still boots, so that its own faults show too.
    let scenario: Scenario = { target: flags.target };
    try {
      scenario = scenarioOf(next, flags);
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      for (const problem of error.problems)
        problems.push({ severity: 'error', code: 'scenario-invalid', ...problem });
    }
    const surface = SURFACES[resolveSurface(scenario.surface, appPackage.hasManifest)];
    if (surface.hasAgent) problems.push(...sizeProblems(appPackage, widget));
    if (surface.launcher) isTileUnchecked = false;
    const result = await play(folder, scenario, playOptions(flags));
    result.diagnostics.push(...checkModels(appPackage, result, scenario.target !== 'web'));
    problems.push(...runProblems(result, next, scenario.expect?.errors));
  }
  if (isTileUnchecked) {
    const result = await play(
      folder,
      { surface: 'tile', target: flags.target },
      playOptions(flags),
    );
    problems.push(...runProblems(result, { widget, name: 'tile' }, undefined));
  }
  const keys = problems.map((problem) => JSON.stringify({ ...problem, scenario: undefined }));
  return onceEach(problems.filter((_, index) => keys.indexOf(keys[index]!) === index));
}

/** A wrong prop in a list's row is one mistake, however many rows and values it has. */
function onceEach(problems: Problem[]): Problem[] {
  const inTrees = groupByMistake(problems.filter(({ path }) => path !== undefined));
  const grouped = inTrees.map(([first, ...others]) => {
    const paths = new Set(others.map(({ path }) => path!));
    paths.delete(first.path!);
    return paths.size > 0 ? { ...first, alsoAt: [...paths] } : first;
  });
  return [...problems.filter(({ path }) => path === undefined), ...grouped];
}

const packageProblems = ({ findings }: AppPackage, widget: WidgetLocation): Problem[] =>
  findings.map(({ severity, code, cause, file, line }) => ({
    ...{ severity, code, file: fileOf(widget, file), line },
    message: cause,
  }));

function sizeProblems({ source }: AppPackage, widget: WidgetLocation): Problem[] {
  const bytes = utf8Length(source.code.trimEnd());
  if (bytes <= CHAT_LIMITS.sourceBytes) return [];
  const [size, most] = [bytes, CHAT_LIMITS.sourceBytes].map((count) => count.toLocaleString('en'));
  return [
    {
      severity: 'error',
      code: 'limit-source',
      file: fileOf(widget, ENTRY_FILE),
      message: `The source has ${size} bytes, and dynamic_message takes at most ${most}.`,
      fix: 'Shorten it, move data to initialState, or run it as an app.',
    },
  ];
}

function runProblems(
  result: ScenarioResult,
  next: Case,
  expected: Expectation['errors'],
): Problem[] {
  const scenario = next.file && next.name;
  const fromError = ({ code, message, cause, file, line, column }: WidgetError): Problem => ({
    ...{ severity: 'error', code, file: fileOf(next.widget, file), line, column, scenario },
    message: cause ?? message,
  });
  const areExpected = expected && unmetExpectations({ errors: expected }, result).length === 0;
  const errors = areExpected ? [] : ownErrors(result);
  const stuck = errors.length > 0 ? [] : result.failures.filter(({ kind }) => kind === 'step');
  return [
    ...errors.map(fromError),
    ...result.diagnostics.map((found): Problem => ({ severity: 'warning', ...found, scenario })),
    ...stuck.map(({ step, message }): Problem => ({
      severity: 'warning',
      code: 'step-failed',
      file: next.file && shownPath(next.file),
      message: `The trees after step ${step} were not checked. ${message}`,
    })),
  ].filter(({ code }) => !ALREADY_FOUND.includes(code));
}
