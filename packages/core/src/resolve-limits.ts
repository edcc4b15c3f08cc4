/**
 * Fills in the defaults, and ignores names that have none.
 *
 * @throws RangeError on a value that would turn a limit off by accident, such as `NaN`.
 */
export function resolveLimits<Name extends string>(
  defaults: Readonly<Record<Name, number>>,
  changes: Partial<Record<NoInfer<Name>, number>> = {},
  leastOf: (name: Name) => number = () => 1,
): Record<Name, number> {
  const entries = (Object.keys(defaults) as Name[]).map((name) => {
    const value: unknown = changes[name] ?? defaults[name];
    const least = leastOf(name);
    if (typeof value === 'number' && value >= least) return [name, value];
    const given = typeof value === 'string' ? `"${value}"` : String(value);
    throw new RangeError(
      `limits.${name} must be a number of at least ${least.toLocaleString('en-US')} (got ${given}).`,
    );
  });
  return Object.fromEntries(entries) as Record<Name, number>;
}
