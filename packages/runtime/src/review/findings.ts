import type { WidgetDiagnostic } from '../widget/types.ts';
import { groupByMistake } from './group-by-mistake.ts';
import { REVIEW_LIMITS } from './limits.ts';

/** A diagnostic of the tree or the sandbox, or something that the review found by itself. */
export type ReviewFinding = WidgetDiagnostic;

/** What a user would mind most comes first. Codes that are not here follow, as they were found. */
const WORST_FIRST = [
  'starts-with-error',
  'may-throw',
  'bridge-unknown-method',
  'bridge-bad-argument',
  'shows-non-value',
  'no-event-handler',
  'reserved-action',
  'no-handler',
  'dialog-stays',
  'too-wide',
  'wrong-type',
  'unresolved-binding',
  'unbounded-flex',
  'unbounded-fill',
  'misplaced-node',
  'unknown-prop',
  'ignored-prop',
];

const HEADING = 'A review found the following. The user sees the widget as it is:';

const rankOf = ({ code }: ReviewFinding) =>
  WORST_FIRST.includes(code) ? WORST_FIRST.indexOf(code) : WORST_FIRST.length;

const andMore = (count: number) => (count > 0 ? [`- And ${count} more.`] : []);

/** Tells each mistake once, worst first. A line that does not fit is left out whole, and counted. */
export function describeFindings(findings: Iterable<ReviewFinding>): string | undefined {
  const all = groupByMistake(findings)
    .map(([first]) => first)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(({ message, fix }) => `- ${message} ${fix}`);
  if (all.length === 0) return undefined;
  const textOf = (lines: string[]) =>
    [HEADING, ...lines, ...andMore(all.length - lines.length)].join('\n');
  const told: string[] = [];
  for (const line of all) {
    if (textOf([...told, line]).length <= REVIEW_LIMITS.findingsLength) told.push(line);
  }
  return textOf(told);
}

/** Shortens a text of the widget's. It has been masked, so a cut splits no secret. */
export function clip(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}
