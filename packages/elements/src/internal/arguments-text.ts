import { isObject } from '@fa-widget/core';

function valueText(value: unknown): string {
  // Code is easier to read, and to judge, without JSON's escapes.
  return typeof value === 'string' && value.includes('\n')
    ? `\n${value.trimEnd()}`.replaceAll('\n', '\n  ')
    : JSON.stringify(value);
}

/** A tool call's arguments for a person to read, each on its own line. */
export function argumentsText(args: unknown): string {
  if (!isObject(args)) return typeof args === 'string' ? args : JSON.stringify(args ?? {});
  return Object.entries(args)
    .map(([name, value]) => `${name}: ${valueText(value)}`)
    .join('\n');
}
