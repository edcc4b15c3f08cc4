import {
  describeFailures,
  runScenario,
  ScenarioError,
  type ScenarioResult,
} from '@fa-widget/testing';
import { readWidget } from '@fa-widget/testing/node';
import { type Case, onlyCase, scenarioOf, widgetPath, withScriptName } from '../cases.ts';
import { EXIT, exitStatus } from '../exit.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { mark, paint, print, printBlock, printJson } from '../report/terminal.ts';

const NOTHING_RAN = {
  messages: [],
  texts: [],
  tree: null,
  state: null,
  diagnostics: [],
  console: [],
};

export async function run(path: string, flags: PlayFlags): Promise<number> {
  const chosen = onlyCase(path, flags.scenario);
  const { widget } = chosen;
  try {
    const played = await runScenario(
      readWidget(widget),
      scenarioOf(chosen, flags),
      playOptions(flags),
    );
    const result = withScriptName(played, widget);
    const errors = result.errors.map(({ code, message }) => ({ code, message }));
    if (flags.json) printJson({ ...result, errors });
    else printResult(chosen, result);
    return exitStatus(result.ok);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const errors = [{ code: 'scenario-invalid', message: error.message }];
    if (flags.json) printJson({ ok: false, ...NOTHING_RAN, errors });
    else printBlock(error.message, '');
    return EXIT.widgetAtFault;
  }
}

function printResult({ widget, name }: Case, result: ScenarioResult): void {
  const sections = {
    Texts: result.texts,
    Messages: result.messages,
    State: result.state === null ? [] : [JSON.stringify(result.state)],
    Calls: result.calls.map(
      ({ method, args, status, error }) =>
        `${method} ${JSON.stringify(args)}: ${status}${error ? `, ${error.message}` : ''}`,
    ),
    Console: result.console.map(({ level, text }) => `${level}: ${text}`),
    Diagnostics: result.diagnostics.map(
      ({ code, path, message, fix }) => `${code}${path ? ` at ${path}` : ''}: ${message} ${fix}`,
    ),
  };
  for (const [heading, lines] of Object.entries(sections)) {
    if (lines.length === 0) continue;
    print(paint('bold', heading));
    for (const line of lines) print(`  ${paint(undefined, line.replaceAll('\n', '\n  '))}`);
    print();
  }
  print(`${mark(result.ok)} ${paint(undefined, `${widgetPath(widget)} › ${name}`)}`);
  for (const failure of describeFailures(result)) printBlock(failure);
}
