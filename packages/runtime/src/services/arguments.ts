import { Refusal } from './refusal.ts';

/** A call's arguments: JSON from the widget, so of any shape. */
export type Args = Record<string, unknown>;

export function badArgument(message: string): Refusal {
  return new Refusal('bridge-bad-argument', message);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** A value as it appears within an error text. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null);
}

export function optionalText(args: Args, name: string): string | undefined {
  const value = args[name];
  if (isAbsent(value)) return undefined;
  if (typeof value === 'object') throw badArgument(`${name} must be a string`);
  return shown(value);
}

/** As `optionalText`, but a blank string counts as absent. */
export function filledText(args: Args, name: string): string | undefined {
  const text = optionalText(args, name);
  return text?.trim() ? text : undefined;
}

export function requiredText(args: Args, name: string): string {
  const text = filledText(args, name);
  if (text === undefined) throw badArgument(`${name} is required`);
  return text;
}

export function optionalNumber(args: Args, name: string): number | undefined {
  const value = args[name];
  if (isAbsent(value)) return undefined;
  if (typeof value === 'number') return value;
  throw badArgument(`${name} must be a number (got ${JSON.stringify(value)})`);
}

export function optionalInteger(args: Args, name: string): number | undefined {
  const value = optionalNumber(args, name);
  return value === undefined ? undefined : Math.trunc(value);
}

export function readDays(args: Args, fallback: number): number {
  const days = optionalInteger(args, 'days') ?? fallback;
  if (days < 1 || days > 31) throw badArgument(`days must be between 1 and 31 (got ${days})`);
  return days;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Drops the fields that were not given, so that a backend can spread the rest over its own. */
export function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Fields;
}
