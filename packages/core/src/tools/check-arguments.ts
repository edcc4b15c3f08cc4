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

/** Per JSON Schema type: the value as that type, or `undefined` if it cannot be one. */
const COERCIONS = new Map<unknown, (value: unknown) => unknown>([
  ['string', toText],
  ['number', toNumber],
  ['integer', (value) => (Number.isInteger(toNumber(value)) ? toNumber(value) : undefined)],
  ['boolean', toBoolean],
  ['object', (value) => (isObject(value) ? value : undefined)],
  ['array', (value) => (Array.isArray(value) ? value : undefined)],
]);

function invalid(tool: string, violations: string[], received: string): ToolError {
  const list = violations.map((violation) => `  - ${violation}`).join('\n');
  return new ToolError(
    `Validation failed for tool "${tool}":\n${list}\n\nReceived arguments:\n${received}`,
  );
}

/** A call's arguments as an object, whether they came as one or as JSON text. */
export function parseArguments(tool: string, raw: unknown): Record<string, unknown> {
  let args: unknown = raw ?? {};
  if (typeof raw === 'string') {
    try {
      args = JSON.parse(raw.trim() || '{}');
    } catch (error) {
      // The parser may quote a piece of the text, and a piece of a secret cannot be masked.
      const place = /at position \d+/.exec(messageOf(error))?.[0];
      throw invalid(tool, [`arguments: not valid JSON${place ? ` ${place}` : ''}`], raw);
    }
  }
  if (isObject(args)) return args;
  const shown = JSON.stringify(args);
  throw invalid(tool, [`arguments: expected object, got ${shown}`], shown);
}

/** A copy of `args` with the schema's types. Throws one error that lists every violation. */
export function checkArguments(
  { name, parameters }: ToolDefinition,
  args: Record<string, unknown>,
): Record<string, unknown> {
  const checked = { ...args };
  const violations: string[] = [];
  for (const [key, { type }] of Object.entries(parameters.properties)) {
    const value = Object.hasOwn(args, key) ? args[key] : undefined;
    const coerce = COERCIONS.get(type);
    if (value == null) {
      delete checked[key];
      if (parameters.required?.includes(key)) violations.push(`${key}: missing required parameter`);
    } else if (coerce) {
      checked[key] = coerce(value);
      if (checked[key] === undefined) {
        violations.push(`${key}: expected ${type}, got ${JSON.stringify(value)}`);
      }
    }
  }
  if (violations.length > 0) throw invalid(name, violations, JSON.stringify(args));
  return checked;
}
