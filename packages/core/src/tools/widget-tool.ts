import { jsonSchemaOf, problemsOf, type Schema } from '../extensions/schema.ts';
import type { JsonObject } from '../json.ts';
import type { Target } from '../target.ts';
import { throwIfAborted, untilAborted } from './abort.ts';
import { invalidArguments } from './check-arguments.ts';
import { describePresentation } from './dynamic-message.ts';
import { textOutput, ToolError, type Tool, type ToolParameters } from './tool.ts';

export interface WidgetToolOptions {
  /** The tool's name: up to 64 letters, digits, `_` and `-`. */
  name: string;
  /** Tells the model when to show this widget, and which events it sends. */
  description: string;
  /** A JSON Schema or a Zod 4 schema of an object. The arguments become the `initialState`. */
  parameters: ToolParameters | Schema;
  /** The widget's JavaScript. */
  source: string;
  /** Shown above the widget, and tags its events. The default is the name, in words. */
  title?: string | ((args: JsonObject) => string);
  heightHint?: number;
  /** What `source` is written for. The default is the session's target. */
  target?: Target;
}

const inWords = (name: string) =>
  name.replace(/[_-]+/g, ' ').replace(/^./, (first) => first.toUpperCase());

function objectSchema(name: string, parameters: ToolParameters | Schema): ToolParameters {
  const schema = parameters && '~standard' in parameters ? jsonSchemaOf(parameters) : parameters;
  if (schema?.type === 'object') return { properties: {}, ...schema } as ToolParameters;
  throw new TypeError(`The parameters of widgetTool "${name}" must be the schema of an object.`);
}

/**
 * Makes a widget that you wrote a tool of its own, so that the model sends only its data. Give it to
 * `session.runToolCalls`, or to an agent, among your other `tools`.
 */
export function widgetTool(options: WidgetToolOptions): Required<Tool> {
  const { name, description, parameters, source, heightHint, target } = options;
  if (typeof name !== 'string' || !/^[\w-]{1,64}$/.test(name)) {
    throw new TypeError(
      `A widgetTool's name must be 1 to 64 letters, digits, _ or - (got ${JSON.stringify(name)}).`,
    );
  }
  if (typeof source !== 'string' || !source.trim()) {
    throw new TypeError(`The source of widgetTool "${name}" must be the widget's JavaScript.`);
  }
  const { title = inWords(name) } = options;

  async function validate(args: Record<string, unknown>): Promise<JsonObject> {
    if (!('~standard' in parameters)) return args as JsonObject;
    const result = await parameters['~standard'].validate(args);
    if (!result.issues) return result.value as JsonObject;
    const problems = problemsOf(result.issues);
    const violations = problems.map(({ path, message }) => `${path || 'arguments'}: ${message}`);
    throw invalidArguments(name, violations, args);
  }

  return {
    name,
    label: name,
    description,
    tier: 'read',
    executionMode: 'sequential',
    parameters: objectSchema(name, parameters),
    async execute(args, { present, ...context } = {}) {
      throwIfAborted(context.signal);
      if (!present) {
        throw new ToolError(
          `${name} shows a widget, so the host must run it with session.runToolCalls. Present your content as plain text instead.`,
        );
      }
      const initialState = await validate(args);
      const request = {
        title: typeof title === 'function' ? title(initialState) : title,
        jsSource: source,
        initialState,
        heightHint,
        target,
      };
      const shown = await untilAborted(context, (inner) => present(request, inner));
      return textOutput(describePresentation(request.title, shown));
    },
  };
}
