import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isObject } from '@fa-widget/core';
import { parseJson, type WidgetDiagnostic } from '@fa-widget/runtime';
import { describeFailures, ScenarioError } from '@fa-widget/testing';
import { isScenarioFile, readWidget } from '@fa-widget/testing/node';
import { type BrowserPlayer, openBrowser } from '../browser/open-browser.ts';
import { TALLEST_PICTURE } from '../browser/page-protocol.ts';
import { onlyCase, scenarioOf, withScriptName } from '../cases.ts';
import { EXIT, exitStatus, UsageError } from '../exit.ts';
import { forPicture } from '../pictures/for-picture.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { mark, paint, print, printBlock, printJson } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';

interface ShotFlags extends PlayFlags {
  out?: string;
  width?: number;
  height?: number;
  theme?: 'light' | 'dark';
  scale: number;
  steps: boolean;
  full?: boolean;
}

interface Subject {
  name: string;
  /** Puts it on the page, and resolves what went wrong and which rows do not fit. */
  show(browser: BrowserPlayer): Promise<{ failures: string[]; tooWide?: WidgetDiagnostic[] }>;
}

export async function shot(path: string, flags: ShotFlags): Promise<number> {
  if (flags.out && !/\.png$/i.test(flags.out))
    throw new UsageError(`--out must name a .png file, but is "${flags.out}".`);
  const isTree =
    /\.json$/i.test(path) && !isScenarioFile(path) && basename(path) !== 'manifest.json';
  let subject: Subject;
  try {
    subject = isTree && existsSync(path) ? treeAt(path, flags) : widgetAt(path, flags);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    if (flags.json) printJson({ ok: false, failures: [error.message] });
    else printBlock(error.message, '');
    return EXIT.widgetAtFault;
  }

  const file = flags.out ?? `${subject.name}.png`;
  const browser = await openBrowser('fa-widget shot', flags);
  try {
    const { failures, tooWide = [] } = await subject.show(browser);
    if (flags.full && !(await browser.unfold()))
      failures.push(`The picture ends at ${TALLEST_PICTURE} px, and the content goes on.`);
    writeOutput(file, await browser.screenshot());
    const ok = failures.length === 0;
    if (flags.json)
      printJson({ ok, file, failures, ...(tooWide.length > 0 && { diagnostics: tooWide }) });
    else print(`${mark(ok)} Saved ${paint(undefined, file)}`);
    for (const failure of flags.json ? [] : failures) printBlock(failure);
    for (const { code, path, message, fix } of flags.json ? [] : tooWide)
      printBlock(`warning ${code} ${path}\n${message}\nFix: ${fix}`);
    return exitStatus(ok);
  } finally {
    await browser.close();
  }
}

function widgetAt(path: string, flags: ShotFlags): Subject {
  const chosen = onlyCase(path, flags.scenario);
  const { widget } = chosen;
  const scenario = forPicture(scenarioOf(chosen, flags), flags);
  return {
    name: widget.name,
    async show(browser) {
      const result = await browser.play(readWidget(widget), scenario, {
        ...playOptions(flags),
        outerWidth: flags.width,
      });
      return {
        failures: describeFailures(withScriptName(result, widget)),
        tooWide: result.diagnostics.filter(({ code }) => code === 'too-wide'),
      };
    },
  };
}

function treeAt(file: string, { width, height, theme, target }: ShotFlags): Subject {
  const parsed = parseJson(readFileSync(file, 'utf8'));
  if (!parsed.ok) {
    const { line, column, reason } = parsed;
    throw new ScenarioError([
      { file, line, column, message: `This is not valid JSON: ${reason}.` },
    ]);
  }
  // What `run --json` prints holds a tree too.
  const tree = isObject(parsed.value) && !parsed.value.type ? parsed.value.tree : parsed.value;
  if (!isObject(tree))
    throw new UsageError(`"${file}" is not a tree, which is an object with a "type".`);
  return {
    name: basename(file).replace(/\.json$/i, ''),
    show: (browser) =>
      browser.showTree({ tree, width, height, theme, target }).then(() => ({ failures: [] })),
  };
}
