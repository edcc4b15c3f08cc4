import { once } from 'node:events';
import { dirname } from 'node:path';
import { findWidgets, PathError, readWidget, type WidgetLocation } from '@fa-widget/testing/node';
import { type BrowserPlayer, openBrowser } from '../browser/open-browser.ts';
import { type Case, casesOf, widgetPath } from '../cases.ts';
import { type Coverage, measureCoverage } from '../coverage/measure-coverage.ts';
import { lcov, printCoverage, summarize } from '../coverage/report-coverage.ts';
import { EXIT, exitStatus, UsageError } from '../exit.ts';
import { junitXml, type TestReport } from '../report/junit.ts';
import { counted, paint, print, printBlock, printJson } from '../report/terminal.ts';
import { makeOutputFolder, writeOutput } from '../report/write-output.ts';
import { isWithin, watchWidgets } from '../watch/watch-widgets.ts';
import { type CaseFlags, printReport, testCase } from './test-case.ts';

interface TestFlags extends CaseFlags {
  junit?: string;
  watch?: boolean;
  coverage?: boolean;
  lcov: string;
}

/** The files on disk that each widget was last built from, by its path. */
type Inputs = Map<string, string[]>;

export async function test(paths: string[], flags: TestFlags): Promise<number> {
  if ((flags.themes ?? flags.widths) && !flags.pictures)
    throw new UsageError('--themes and --widths choose among pictures. Add --pictures.');
  const widgets = chosenWidgets(paths, flags);
  const feature = flags.pictures ? '--pictures' : flags.browser && '--browser';
  const browser = feature ? await openBrowser(`fa-widget test ${feature}`, flags) : undefined;
  try {
    if (!flags.watch) return exitStatus(await testWidgets(widgets, browser, flags));
    await testOnSaves(paths, browser, flags);
    return EXIT.fine;
  } finally {
    await browser?.close();
  }
}

const chosenCases = (widget: WidgetLocation, { scenario }: TestFlags): Case[] =>
  casesOf(widget).filter(({ name }) => scenario === undefined || name === scenario);

function chosenWidgets(paths: string[], flags: TestFlags): WidgetLocation[] {
  const widgets = findWidgets(paths).filter((widget) => chosenCases(widget, flags).length > 0);
  if (widgets.length === 0) throw new UsageError(`No widget has a scenario "${flags.scenario}".`);
  return widgets;
}

async function testWidgets(
  widgets: WidgetLocation[],
  browser: BrowserPlayer | undefined,
  flags: TestFlags,
  inputs?: Inputs,
): Promise<boolean> {
  const total = widgets.flatMap((widget) => chosenCases(widget, flags)).length;
  const reports: TestReport[] = [];
  const covered: Coverage[] = [];
  for (const widget of widgets) {
    const folder = readWidget(widget);
    // A build that fails knows only some of its files.
    const known = inputs?.get(widgetPath(widget)) ?? [];
    inputs?.set(widgetPath(widget), [...new Set([...known, ...(folder.inputs ?? [])])]);
    const cases = chosenCases(widget, flags);
    for (const next of cases) {
      const report = await testCase(next, folder, browser, flags);
      reports.push(report);
      if (!flags.json) printReport(report, `${reports.length}/${total}`);
    }
    const coverage = flags.coverage && (await measureCoverage(widget, cases, flags));
    if (coverage) covered.push(coverage);
  }
  return conclude(reports, covered, flags);
}

function conclude(reports: TestReport[], covered: Coverage[], flags: TestFlags): boolean {
  const failed = reports.filter(({ ok }) => !ok).length;
  const passed = reports.length - failed;
  const ok = failed === 0;
  if (flags.junit) writeOutput(flags.junit, junitXml(reports));
  if (flags.coverage) {
    makeOutputFolder(dirname(flags.lcov));
    writeOutput(flags.lcov, lcov(covered));
  }
  if (flags.json) {
    printJson({
      ok,
      passed,
      failed,
      scenarios: reports,
      ...(flags.coverage && { coverage: covered.map(summarize) }),
    });
    return ok;
  }
  if (flags.coverage) {
    print();
    covered.forEach(printCoverage);
    print(paint('dim', `Saved ${flags.lcov}`));
  }
  print(
    `\n${paint(ok ? 'green' : 'red', `${passed} of ${counted(reports.length, 'scenario')} passed`)}`,
  );
  return ok;
}

function testOnSaves(paths: string[], browser: BrowserPlayer | undefined, flags: TestFlags) {
  const inputs: Inputs = new Map();
  const isTouched = (widget: WidgetLocation, changed: string[]) =>
    changed.some(
      (file) => isWithin(file, widget.folder) || inputs.get(widgetPath(widget))?.includes(file),
    );
  // A report on disk is of all the widgets.
  const playsAll = flags.junit !== undefined || flags.coverage;

  async function run(changed?: string[]): Promise<string[]> {
    try {
      const widgets = chosenWidgets(paths, flags);
      const touched = widgets.filter((widget) => !changed || isTouched(widget, changed));
      if (touched.length === 0) return [];
      await testWidgets(playsAll ? widgets : touched, browser, flags, inputs);
    } catch (error) {
      // A file may be gone for a moment, or for good.
      if (!(
        error instanceof PathError ||
        error instanceof UsageError ||
        'syscall' in (error as Error)
      ))
        throw error;
      printBlock((error as Error).message, '');
    }
    print(paint('dim', 'Waiting for a save. Ctrl+C stops.\n'));
    return [...inputs.values()].flat();
  }

  const outputs = [flags.lcov, flags.junit ?? []].flat();
  return watchWidgets({ paths, outputs, run, until: once(process, 'SIGINT') });
}
