import { counted, paint, print, printBlock } from '../report/terminal.ts';
import type { CountedProbe, Coverage } from './measure-coverage.ts';

const MOST_LISTED = 12;

/** A line counts as run only if all its statements were, so `if (a) b();` needs `a` to hold. */
function lineHits(probes: CountedProbe[]): [line: number, hits: number][] {
  const lines = new Map<number, number>();
  for (const { line, hits, name } of probes)
    if (name === undefined) lines.set(line, Math.min(hits, lines.get(line) ?? hits));
  return [...lines].sort(([a], [b]) => a - b);
}

/** The probes of each file. Those of a file that is included twice, or that widgets share, add up. */
function byFile(probes: CountedProbe[]): [file: string, probes: CountedProbe[]][] {
  const files = new Map<string, Map<string, CountedProbe>>();
  for (const probe of probes) {
    const own = files.get(probe.file) ?? new Map<string, CountedProbe>();
    const key = [probe.line, probe.column, probe.name].join();
    files.set(probe.file, own.set(key, { ...probe, hits: probe.hits + (own.get(key)?.hits ?? 0) }));
  }
  return [...files].map(([file, own]) => [file, [...own.values()]]);
}

export function lcov(widgets: Coverage[]): string {
  const records = byFile(widgets.flatMap(({ probes }) => probes)).flatMap(([file, probes]) => {
    const functions = probes
      .filter(({ name }) => name !== undefined)
      .map((probe) => ({ ...probe, name: `${probe.name}@${probe.line}:${probe.column}` }));
    const lines = lineHits(probes);
    return [
      `SF:${file}`,
      ...functions.map(({ line, name }) => `FN:${line},${name}`),
      ...functions.map(({ hits, name }) => `FNDA:${hits},${name}`),
      `FNF:${functions.length}`,
      `FNH:${functions.filter(({ hits }) => hits > 0).length}`,
      ...lines.map(([line, hits]) => `DA:${line},${hits}`),
      `LF:${lines.length}`,
      `LH:${lines.filter(([, hits]) => hits > 0).length}`,
      'end_of_record',
    ];
  });
  return records.map((line) => `${line}\n`).join('');
}

/** What the JSON report says of a widget. */
export function summarize({ widget, controls, handlers, probes }: Coverage) {
  const lines = byFile(probes).flatMap(([file, own]) =>
    lineHits(own).map(([line, hits]) => ({ place: `${file}:${line}`, hits })),
  );
  const unused = lines.filter(({ hits }) => hits === 0).map(({ place }) => place);
  return { widget, controls, handlers, lines: { total: lines.length, unused } };
}

export function printCoverage(coverage: Coverage): void {
  const { widget, controls, handlers, lines } = summarize(coverage);
  const parts = Object.entries({ control: controls, handler: handlers, line: lines });
  const shares = parts.map(
    ([noun, { total, unused }]) => `${total - unused.length} of ${counted(total, noun)}`,
  );
  print(`${paint('bold', widget)} uses ${shares.join(', ')}`);
  for (const [noun, { unused }] of parts) {
    const more = unused.length > MOST_LISTED ? ` and ${unused.length - MOST_LISTED} more` : '';
    if (unused.length > 0)
      printBlock(`Unused ${noun}s: ${unused.slice(0, MOST_LISTED).join(', ')}${more}`);
  }
}
