import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeFailures, runScenario, type Scenario, ScenarioError } from '@fa-widget/testing';
import {
  DEFAULT_SCENARIO_FILE,
  shownPath,
  type WidgetFolder,
  writeExpectations,
} from '@fa-widget/testing/node';
import type { BrowserPlayer } from '../browser/open-browser.ts';
import { type Case, isLone, scenarioOf, widgetPath, withScriptName } from '../cases.ts';
import { comparePictures, type PictureFlags } from '../pictures/compare-pictures.ts';
import { playOptions } from '../play-options.ts';
import type { TestReport } from '../report/junit.ts';
import { mark, paint, print, printBlock } from '../report/terminal.ts';

export interface CaseFlags extends PictureFlags {
  browser?: boolean;
  pictures?: boolean;
}

/** Plays one scenario. `browser` is there if a flag needs it. */
export async function testCase(
  next: Case,
  folder: WidgetFolder,
  browser: BrowserPlayer | undefined,
  flags: CaseFlags,
): Promise<TestReport> {
  const { widget, name, file } = next;
  const start = performance.now();
  const report = (failures: string[], more?: Partial<TestReport>): TestReport => ({
    ...{ widget: widgetPath(widget), scenario: name, file: file && shownPath(file) },
    ...{ ok: failures.length === 0, ms: Math.round(performance.now() - start), failures, ...more },
  });
  try {
    const scenario = scenarioOf(next, flags);
    const play = flags.browser ? browser!.play : runScenario;
    const result = await play(folder, scenario, playOptions(flags));
    const updated = result.updated && save(next, result.updated);
    if (!result.ok) return report(describeFailures(withScriptName(result, widget)));
    const isExcused = result.unmockedErrors && !scenario.expect;
    const notes = isExcused
      ? ['It shows an error, as a call has no mock. Give it a scenario that answers the call.']
      : undefined;
    if (!flags.pictures) return report([], { updated, notes });
    const pictures = await comparePictures(
      browser!,
      next,
      folder,
      result.updated ?? scenario,
      flags,
    );
    return report(pictures.failures, { updated: pictures.updated || updated, notes });
  } catch (error) {
    if (error instanceof ScenarioError) return report([error.message]);
    throw error;
  }
}

/** Returns whether the file changed. */
function save({ widget, file }: Case, updated: Scenario): boolean {
  const before = file ? readFileSync(file, 'utf8') : '{}\n';
  const after = writeExpectations(before, updated);
  const newFile = join(
    widget.folder,
    (isLone(widget) ? `${widget.name}.` : '') + DEFAULT_SCENARIO_FILE,
  );
  if (after !== before) writeFileSync(file ?? newFile, after);
  return after !== before;
}

export function printReport(
  { widget, scenario, ok, ms, failures, updated, notes = [] }: TestReport,
  progress: string,
) {
  const name = paint(undefined, `${widget} › ${scenario}`);
  print(
    `${mark(ok)} ${name}${updated ? paint('yellow', ' updated') : ''} ${paint('dim', `(${progress}, ${ms} ms)`)}`,
  );
  for (const failure of failures) printBlock(failure);
  for (const note of notes) printBlock(`Note: ${note}`);
  if (!ok) print();
}
