import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeFailures, runScenario, type Scenario, ScenarioError } from '@fa-widget/testing';
import {
  DEFAULT_SCENARIO_FILE,
  ENTRY_FILE,
  findWidgets,
  readWidget,
  shownPath,
  writeExpectations,
} from '@fa-widget/testing/node';
import { type BrowserPlayer, openBrowser } from '../browser/open-browser.ts';
import { type Case, casesOf, scenarioOf, widgetPath, withScriptName } from '../cases.ts';
import { exitStatus, UsageError } from '../exit.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { junitXml, type TestReport } from '../report/junit.ts';
import { counted, mark, paint, print, printBlock, printJson } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';

interface TestFlags extends PlayFlags {
  browser?: boolean;
  junit?: string;
}

export async function test(paths: string[], flags: TestFlags): Promise<number> {
  const cases = findWidgets(paths)
    .flatMap(casesOf)
    .filter(({ name }) => flags.scenario === undefined || name === flags.scenario);
  if (cases.length === 0) throw new UsageError(`No widget has a scenario "${flags.scenario}".`);

  const browser = flags.browser ? await openBrowser('fa-widget test --browser', flags) : undefined;
  const reports: TestReport[] = [];
  try {
    for (const next of cases) {
      const report = await testCase(next, browser?.play ?? runScenario, flags);
      reports.push(report);
      if (!flags.json) printReport(report, `${reports.length}/${cases.length}`);
    }
  } finally {
    await browser?.close();
  }

  const failed = reports.filter(({ ok }) => !ok).length;
  const passed = reports.length - failed;
  if (flags.junit) writeOutput(flags.junit, junitXml(reports));
  if (flags.json) printJson({ ok: failed === 0, passed, failed, scenarios: reports });
  else
    print(
      `\n${paint(failed ? 'red' : 'green', `${passed} of ${counted(reports.length, 'scenario')} passed`)}`,
    );
  return exitStatus(failed === 0);
}

async function testCase(
  next: Case,
  play: BrowserPlayer['play'],
  flags: TestFlags,
): Promise<TestReport> {
  const { widget, name, file } = next;
  const start = performance.now();
  const report = (failures: string[], updated?: boolean): TestReport => ({
    ...{ widget: widgetPath(widget), scenario: name, file: file && shownPath(file) },
    ...{ ok: failures.length === 0, ms: Math.round(performance.now() - start), failures, updated },
  });
  try {
    const result = await play(readWidget(widget), scenarioOf(next, flags), playOptions(flags));
    const updated = result.updated && save(next, result.updated);
    return report(describeFailures(withScriptName(result, widget)), updated);
  } catch (error) {
    if (error instanceof ScenarioError) return report([error.message]);
    throw error;
  }
}

/** Returns whether the file changed. */
function save({ widget, file }: Case, updated: Scenario): boolean {
  const before = file ? readFileSync(file, 'utf8') : '{}\n';
  const after = writeExpectations(before, updated);
  const isLone = widget.script !== undefined && widget.script !== join(widget.folder, ENTRY_FILE);
  const newFile = join(widget.folder, (isLone ? `${widget.name}.` : '') + DEFAULT_SCENARIO_FILE);
  if (after !== before) writeFileSync(file ?? newFile, after);
  return after !== before;
}

function printReport(
  { widget, scenario, ok, ms, failures, updated }: TestReport,
  progress: string,
) {
  const name = paint(undefined, `${widget} › ${scenario}`);
  print(
    `${mark(ok)} ${name}${updated ? paint('yellow', ' updated') : ''} ${paint('dim', `(${progress}, ${ms} ms)`)}`,
  );
  for (const failure of failures) printBlock(failure);
  if (!ok) print();
}
