import { findWidgets, readWidget } from '@fa-widget/testing/node';
import { openBrowser } from '../browser/open-browser.ts';
import { widgetPath } from '../cases.ts';
import { checkWidget } from '../check/check-widget.ts';
import { printProblem } from '../check/problem.ts';
import { exitStatus } from '../exit.ts';
import type { PlayFlags } from '../play-options.ts';
import { counted, mark, paint, print, printJson } from '../report/terminal.ts';

interface CheckFlags extends PlayFlags {
  strict?: boolean;
  browser?: boolean;
}

export async function check(paths: string[], flags: CheckFlags) {
  const widgets = [];
  const found = findWidgets(paths);
  const browser = flags.browser ? await openBrowser('fa-widget check --browser', flags) : undefined;
  try {
    for (const widget of found) {
      const problems = await checkWidget(widget, readWidget(widget), flags, browser?.play);
      const ok = problems.every(({ severity }) => severity === 'warning' && !flags.strict);
      widgets.push({ widget: widgetPath(widget), ok, problems });
      if (flags.json) continue;
      const sign = ok && problems.length > 0 ? paint('yellow', '!') : mark(ok);
      print(`${sign} ${paint(undefined, widgetPath(widget))}`);
      problems.forEach(printProblem);
    }
  } finally {
    await browser?.close();
  }
  const all = widgets.flatMap(({ problems }) => problems);
  const errors = all.filter(({ severity }) => severity === 'error').length;
  const totals = `${counted(errors, 'error')} and ${counted(all.length - errors, 'warning')}`;
  const ok = widgets.every((widget) => widget.ok);
  if (flags.json) printJson({ ok, widgets });
  else print(`\n${totals} in ${counted(widgets.length, 'widget')}`);
  return exitStatus(ok);
}
