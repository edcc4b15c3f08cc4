/**
 * What is kept of a value as it was typed or pasted. One line is trimmed, and blank gives `''`.
 * Several lines, as in a PEM key or a JSON credential, are kept exactly.
 */
export function secretValue(entered: string): string {
  const trimmed = entered.trim();
  return /[\r\n]/.test(trimmed) ? entered : trimmed;
}
