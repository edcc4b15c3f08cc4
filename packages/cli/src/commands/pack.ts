import { join } from 'node:path';
import { readPackage } from '@fa-widget/runtime';
import { describeFailures, runScenario } from '@fa-widget/testing';
import {
  MANIFEST_FILE,
  onlyWidget,
  readWidget,
  shownPath,
  type WidgetFolder,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import { casesOf, scenarioOf, widgetPath } from '../cases.ts';
import { checkWidget } from '../check/check-widget.ts';
import { printProblem, type Problem } from '../check/problem.ts';
import { exitStatus } from '../exit.ts';
import { checkCatalogue, REFUSED_BY_CATALOGUE } from '../pack/check-catalogue.ts';
import { inlineView } from '../pack/inline-view.ts';
import { packedFiles } from '../pack/packed-files.ts';
import { writeFolder, writeZip } from '../pack/write-package.ts';
import { type PlayFlags, playOptions } from '../play-options.ts';
import { counted, mark, paint, print, printJson } from '../report/terminal.ts';

interface PackFlags extends PlayFlags {
  out: string;
  strict?: boolean;
}

const isError = ({ severity }: Problem) => severity === 'error';

export async function pack(path: string, given: PackFlags): Promise<number> {
  const target = given.target ?? 'fa';
  const flags = { ...given, target };
  const widget = onlyWidget(path);
  const source = readWidget(widget);
  const { manifest, hasManifest } = readPackage(source.files);
  const id = hasManifest ? manifest.id : source.name;

  // Errors are looked for in the source first, where they have the author's own lines.
  const inSource = await checkWidget(widget, source, flags);
  let problems = inSource.filter(
    (problem) => isError(problem) && !isMendedByPacking(problem, source),
  );
  let written = {};
  if (problems.length === 0) {
    const packed = {
      name: id,
      files: packedFiles(source.files, ({ code }) => (target === 'fa' ? inlineView(code) : code)),
    };
    problems = [
      ...inSource.filter(({ code }) => code === 'import_skipped'),
      ...(await checkPacked(widget, packed, flags)),
    ];
    if (!problems.some((problem) => isError(problem) || flags.strict)) {
      written = {
        folder: writeFolder(flags.out, id, packed.files),
        ...(hasManifest && { zip: writeZip(flags.out, id, manifest.version, packed.files) }),
        files: Object.keys(packed.files).sort(),
      };
    }
  }
  return report(widget, problems, written, flags);
}

/** The package has a widget.js even if the source only lists its files. */
const isMendedByPacking = ({ code }: Problem, { files }: WidgetFolder) =>
  code === 'entry_missing' && !readPackage(files).findings.some(({ fatal }) => fatal);

async function checkPacked(
  widget: WidgetLocation,
  packed: WidgetFolder,
  flags: PackFlags,
): Promise<Problem[]> {
  const problems = (await checkWidget(widget, packed, flags))
    .filter(({ code }) => code !== 'step-failed')
    // The lines are the packed files', which the author has not seen.
    .map((problem) => ({ ...problem, line: undefined, column: undefined }))
    .map((problem): Problem =>
      REFUSED_BY_CATALOGUE.includes(problem.code) ? { ...problem, severity: 'error' } : problem,
    );
  if (MANIFEST_FILE in packed.files)
    problems.push(...checkCatalogue(packed.files, shownPath(join(widget.folder, MANIFEST_FILE))));
  for (const next of casesOf(widget)) {
    const result = await runScenario(packed, scenarioOf(next, flags), playOptions(flags));
    if (result.ok) continue;
    problems.push({
      severity: 'error',
      code: 'scenario-failed',
      file: next.file && shownPath(next.file),
      message: describeFailures(result).join('\n'),
    });
  }
  return problems;
}

function report(
  widget: WidgetLocation,
  problems: Problem[],
  written: { folder?: string; zip?: string; files?: string[] },
  { json }: PackFlags,
): number {
  const { folder, zip, files } = written;
  const ok = files !== undefined;
  if (json) printJson({ ok, ...written, problems });
  else {
    const { length } = widget.scenarioFiles;
    const played =
      length > 0 ? `${counted(length, 'scenario')} passed` : 'no scenario, but it boots';
    const outcome = ok ? `: ${counted(files.length, 'file')}, ${played}` : ' was not packed';
    print(`${mark(ok)} ${paint(undefined, widgetPath(widget) + outcome)}`);
    problems.forEach(printProblem);
    for (const path of [folder, zip]) if (path) print(`  Saved ${paint(undefined, path)}`);
  }
  return exitStatus(ok);
}
