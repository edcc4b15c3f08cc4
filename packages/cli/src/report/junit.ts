import { printable } from './terminal.ts';

export interface TestReport {
  /** The widget's folder or script. */
  widget: string;
  scenario: string;
  /** Absent for the implicit scenario. */
  file?: string;
  ok: boolean;
  ms: number;
  /** Why it failed, as texts for a person. */
  failures: string[];
  updated?: boolean;
  /** What to know of one that passed. */
  notes?: string[];
}

const escaped = (text: string) =>
  printable(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

const seconds = (ms: number) => (ms / 1000).toFixed(3);

function totals(reports: TestReport[]): string {
  const failures = reports.filter(({ ok }) => !ok).length;
  const ms = reports.reduce((sum, report) => sum + report.ms, 0);
  return `tests="${reports.length}" failures="${failures}" errors="0" time="${seconds(ms)}"`;
}

function testCase({ widget, scenario, file, ok, ms, failures }: TestReport): string {
  const place = file ? ` file="${escaped(file)}"` : '';
  const opening = `    <testcase classname="${escaped(widget)}" name="${escaped(scenario)}"${place} time="${seconds(ms)}"`;
  if (ok) return `${opening}/>`;
  const text = escaped(failures.join('\n\n'));
  return `${opening}>\n      <failure message="${text.split('\n', 1)[0]}">${text}</failure>\n    </testcase>`;
}

/** A JUnit XML report, with a suite for each widget. */
export function junitXml(reports: TestReport[]): string {
  const suites = [...new Set(reports.map(({ widget }) => widget))].flatMap((name) => {
    const own = reports.filter(({ widget }) => widget === name);
    return [
      `  <testsuite name="${escaped(name)}" ${totals(own)}>`,
      ...own.map(testCase),
      '  </testsuite>',
    ];
  });
  const head = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="fa-widget" ${totals(reports)}>`,
  ];
  return [...head, ...suites, '</testsuites>\n'].join('\n');
}
