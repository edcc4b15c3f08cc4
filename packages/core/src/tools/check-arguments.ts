import { isObject } from '../json.ts';
import { messageOf } from '../text.ts';
import { ToolError, type ToolDefinition } from './tool.ts';

function toNumber(value: unknown): number | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || !value.trim()) return undefined;
  return Number.isNaN(Number(value)) ? undefined : Number(value);
}

function toText(value: unknown): string | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'string' ? value : undefined;
}

const toBoolean = (value: unknown) =>
  [true, false].find((truth) => value === truth || value === String(truth));

/** The value that `value` spells, if it is JSON text. Anything else is returned as it is. */
export function fromJsonText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Per JSON Schema type: the value as that type, or `undefined` if it cannot be one. */
const COERCIONS = new Map<unknown, (value: unknown) => unknown>([
  ['string', toText],
  ['number', toNumber],
  ['integer', (value) => (Number.isInteger(toNumber(value)) ? toNumber(value) : undefined)],
  ['boolean', toBoolean],
  ['object', (value) => [fromJsonText(value)].find(isObject)],
  ['array', (value) => [fromJsonText(value)].find(Array.isArray)],
]);

const LONGEST_ECHO = { text: 200, whole: 1_000 };
const MOST_VIOLATIONS = 20;

// Left out whole, and never cut: a piece of a secret cannot be masked.
const elide = (text: string, limit: number) =>
  text.length > limit ? `<${text.length} characters>` : text;

/** A value as an error shows it to the model that sent it. */
function echo(value: unknown): string {
  const shorten = (_: string, part: unknown) =>
    typeof part === 'string' ? elide(part, LONGEST_ECHO.text) : part;
  const json = JSON.stringify(value, shorten) ?? String(value);
  return json.length > LONGEST_ECHO.whole ? elide(JSON.stringify(value), 0) : json;
}

function invalid(tool: string, violations: string[], received: string): ToolError {
  const lines = violations.slice(0, MOST_VIOLATIONS);
  if (lines.length < violations.length) lines.push(`and ${violations.length - lines.length} more`);
  const list = lines.map((line) => `  - ${line}`).join('\n');
  return new ToolError(
    `Validation failed for tool "${tool}":\n${list}\n\nReceived arguments:\n${received}`,
  );
}

export const invalidArguments = (tool: string, violations: string[], args: unknown): ToolError =>
  invalid(tool, violations, echo(args));

function notJson(tool: string, text: string, parserMessage: string): ToolError {
  // The parser may quote a piece of the text, so only the position is taken from it.
  const position = /at position (\d+)/.exec(parserMessage)?.[1];
  const endsEarly = position
    ? Number(position) >= text.length
    : !text.endsWith('}') || /unterminated string|end of|EOF/i.test(parserMessage);
  if (text.startsWith('{') && endsEarly) {
    const violation =
      'arguments: not valid JSON, because they are cut off, perhaps by the output limit. Nothing was run. Send the call again, shorter.';
    return invalid(tool, [violation], elide(text, 0));
  }
  const violation = `arguments: not valid JSON${position ? ` at position ${position}` : ''}`;
  return invalid(tool, [violation], elide(text, LONGEST_ECHO.text));
}

/** A call's arguments as an object, whether they came as one or as JSON text. */
export function parseArguments(tool: string, raw: unknown): Record<string, unknown> {
  let args: unknown = raw ?? {};
  if (typeof raw === 'string') {
    const text = raw.trim() || '{}';
    try {
      // Twice, for a provider that encodes what the model had already encoded.
      args = fromJsonText(JSON.parse(text));
    } catch (error) {
      throw notJson(tool, text, messageOf(error));
    }
  }
  if (isObject(args)) return args;
  throw invalidArguments(tool, [`arguments: expected object, got ${echo(args)}`], args);
}

/** A copy of `args` with the schema's types. Throws one error that lists every violation. */
export function checkArguments(
  { name, parameters }: ToolDefinition,
  args: Record<string, unknown>,
): Record<string, unknown> {
  const checked = { ...args };
  const violations: string[] = [];
  const { properties, required = [] } = parameters;
  for (const key of new Set([...Object.keys(properties), ...required])) {
    const value = Object.hasOwn(args, key) ? args[key] : undefined;
    const type = properties[key]?.type;
    const coerce = COERCIONS.get(type);
    if (value == null) {
      delete checked[key];
      if (required.includes(key)) violations.push(`${key}: missing required parameter`);
    } else if (coerce) {
      checked[key] = coerce(value);
      if (checked[key] === undefined) {
        violations.push(`${key}: expected ${type}, got ${echo(value)}`);
      }
    }
  }
  if (violations.length > 0) throw invalidArguments(name, violations, args);
  return checked;
}
