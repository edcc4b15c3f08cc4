import { counted, paint, print, printBlock } from '../report/terminal.ts';

export interface Problem {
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

export function printProblem({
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
