import { join } from 'node:path';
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
  runScenario,
  type Scenario,
  ScenarioError,
  type ScenarioResult,
} from '@fa-widget/testing';
import { unmetExpectations } from '@fa-widget/testing/driver';
import {
  ENTRY_FILE,
  findWidgets,
  readWidget,
  shownPath,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import { type Case, casesOf, scenarioOf, widgetPath } from '../cases.ts';
import { exitStatus } from '../exit.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { counted, mark, paint, print, printBlock, printJson } from '../report/terminal.ts';

interface Problem {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  fix?: string;
  file?: string;
  line?: number;
  column?: number;
  /** The node concerned. */
  path?: string;
  /** Further nodes at which the same mistake was seen. */
  alsoAt?: string[];
  /** The first scenario that showed it. */
  scenario?: string;
}

/** The package's own findings say the same, with their lines. */
const ALREADY_FOUND = ['package-invalid', 'import-skipped'];

export async function check(paths: string[], flags: PlayFlags & { strict?: boolean }) {
  const widgets = [];
  for (const widget of findWidgets(paths)) {
    const problems = await checkWidget(widget, flags);
    const ok = problems.every(({ severity }) => severity === 'warning' && !flags.strict);
    widgets.push({ widget: widgetPath(widget), ok, problems });
    if (flags.json) continue;
    const sign = ok && problems.length > 0 ? paint('yellow', '!') : mark(ok);
    print(`${sign} ${paint(undefined, widgetPath(widget))}`);
    problems.forEach(printProblem);
  }
  const all = widgets.flatMap(({ problems }) => problems);
  const errors = all.filter(({ severity }) => severity === 'error').length;
  const totals = `${counted(errors, 'error')} and ${counted(all.length - errors, 'warning')}`;
  const ok = widgets.every((widget) => widget.ok);
  if (flags.json) printJson({ ok, widgets });
  else print(`\n${totals} in ${counted(widgets.length, 'widget')}`);
  return exitStatus(ok);
}

async function checkWidget(widget: WidgetLocation, flags: PlayFlags): Promise<Problem[]> {
  const folder = readWidget(widget);
  const appPackage = readPackage(folder.files, { folderName: folder.name });
  const problems = packageProblems(appPackage, widget);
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
    if (SURFACES[resolveSurface(scenario.surface, appPackage.hasManifest)].hasAgent)
      problems.push(...sizeProblems(appPackage, widget));
    const result = await runScenario(folder, scenario, playOptions(flags));
    problems.push(...runProblems(result, next, scenario.expect?.errors));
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

const fileOf = ({ folder, script }: WidgetLocation, file: string | undefined) =>
  file && shownPath(file === ENTRY_FILE && script ? script : join(folder, file));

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
  const errors = areExpected ? [] : result.errors;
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

function printProblem({
  severity,
  code,
  message,
  fix,
  file,
  line,
  column,
  path,
  alsoAt,
  scenario,
}: Problem) {
  const place = [file, line, column].filter(Boolean).join(':') || path;
  const more = alsoAt && `and at least ${counted(alsoAt.length, 'other node')}`;
  const where = [place, more, scenario && scenario !== 'default' && `in ${scenario}`].filter(
    Boolean,
  );
  const label = paint(severity === 'error' ? 'red' : 'yellow', severity);
  print(`  ${label} ${code} ${paint('dim', where.join(' '))}`.trimEnd());
  printBlock(fix ? `${message}\nFix: ${fix}` : message);
}
