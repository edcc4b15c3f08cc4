import { isObject, prop } from './prop.ts';

const finite = (value: unknown) =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;

const numeric = (value: unknown) =>
  finite(typeof value === 'string' && value.trim() ? Number(value) : value);

/** A number, a numeric string, or an array's first numeric entry. */
export const number = prop({ is: 'number' }, (value) =>
  Array.isArray(value) ? value.map(numeric).find((entry) => entry !== undefined) : numeric(value),
);

/** A number that cannot be negative, such as a width. */
export const length = number.map((value) => Math.max(0, value));

export const fraction = number.map((value) => Math.min(1, Math.max(0, value)));

/** Fa loses the whole tree over anything but a real number here. */
export const strictNumber = prop({ is: 'strictNumber' }, finite);

export const integer = strictNumber.map(Math.trunc);

export const boolean = prop({ is: 'boolean' }, (value) =>
  typeof value === 'boolean' ? value : undefined,
);

export const looseBoolean = prop({ is: 'looseBoolean' }, (value) => {
  if (typeof value === 'number') return value !== 0;
  return value === 'true' || value === 'false' ? value === 'true' : boolean.read(value);
});

export const string = prop({ is: 'string' }, (value) =>
  typeof value === 'string' ? value : undefined,
);

function printAsDart(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printAsDart).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const entries = Object.entries(value).map(([key, entry]) => `${key}: ${printAsDart(entry)}`);
  return `{${entries.join(', ')}}`;
}

/** A browser lays a text out in one go, so a longer one would stall the page. */
export const MAX_TEXT_LENGTH = 50_000;

const cutText = (whole: string) =>
  whole.length > MAX_TEXT_LENGTH
    ? `${whole.slice(0, MAX_TEXT_LENGTH - 1).replace(/[\ud800-\udbff]$/, '')}…`
    : whole;

/** Any value, as Fa prints it, for what the user edits and so must not lose. */
export const wholeText = prop({ is: 'text' }, printAsDart);

/** Any value, as Fa prints it, up to the length that can be drawn. */
export const text = prop({ is: 'text' }, (value) => cutText(printAsDart(value)));

/** A string that is drawn. */
export const words = string.map(cutText);

/** A JSON object that is passed on unread. */
export const object = prop({ is: 'object' }, (value) => (isObject(value) ? value : undefined));

export const choice = <const T extends string>(...options: T[]) =>
  prop({ is: 'choice', options }, (value) => options.find((option) => option === value));
