/** A value as a tester reads it: text as it is, and a line for each item of a list. */
export function describeValue(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value || 'an empty text';
  if (typeof value !== 'object') return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map(describeValue)
    : Object.entries(value).map(([name, field]) => `${name}: ${describeValue(field)}`);
  return parts.join('\n') || 'nothing';
}

/** What a check wants beside what it found. Further lines are indented below the first. */
export const describeOutcome = (expected: unknown, actual: unknown) =>
  [`Expected: ${describeValue(expected)}`, `Got:      ${describeValue(actual)}`]
    .map((part) => part.replaceAll('\n', `\n${' '.repeat('Expected: '.length)}`))
    .join('\n');
