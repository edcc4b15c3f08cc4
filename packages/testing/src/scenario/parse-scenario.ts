import { type Extensions, messageOf } from '@fa-widget/core';
import { parseJson } from '@fa-widget/runtime';
import { findProblems, type Problem } from './find-problems.ts';
import { describePath, jsonPlaces, placeOf } from './json-places.ts';
import type { Scenario } from './scenario-schema.ts';

export interface ScenarioProblem {
  file: string;
  line?: number;
  column?: number;
  message: string;
}

/** A scenario that cannot be read. Its message has a line for each problem. */
export class ScenarioError extends Error {
  override name = 'ScenarioError';

  constructor(readonly problems: ScenarioProblem[]) {
    super(
      problems
        .map(({ file, line, column, message }) => {
          return `${[file, line, column].filter(Boolean).join(':')}: ${message}`;
        })
        .join('\n'),
    );
  }
}

/**
 * Checks a scenario, given as JSON text or as a value. `file` names it in errors. With
 * `extensions` it may name their services and flags.
 *
 * @throws ScenarioError
 */
export function parseScenario(
  content: unknown,
  file = 'scenario',
  extensions?: Extensions,
): Scenario {
  const { value, problems } =
    typeof content === 'string'
      ? readText(content, extensions)
      : { value: content, problems: findProblems(content, extensions).map(worded) };
  if (problems.length > 0) throw new ScenarioError(problems.map((rest) => ({ file, ...rest })));
  return value as Scenario;
}

function readText(
  text: string,
  extensions?: Extensions,
): { value?: unknown; problems: Omit<ScenarioProblem, 'file'>[] } {
  const parsed = parseJson(text);
  if (!parsed.ok) {
    const { line, column, reason } = parsed;
    return { problems: [{ line, column, message: `This is not valid JSON: ${reason}.` }] };
  }
  try {
    const places = jsonPlaces(text);
    const repeats = places
      .filter(({ repeated }) => repeated)
      .map(({ path }) => ({ path, message: 'is written twice: keep one' }));
    const problems = [...repeats, ...findProblems(parsed.value, extensions)]
      .map((problem) => ({ line: placeOf(places, problem.path).line, ...worded(problem) }))
      .sort((a, b) => a.line - b.line);
    return { value: parsed.value, problems };
  } catch (error) {
    // Such as nesting too deep for the stack.
    return { problems: [{ message: `This JSON cannot be read: ${messageOf(error)}.` }] };
  }
}

const worded = ({ path, message }: Problem) => ({
  message: `${describePath(path) || 'A scenario'} ${message}${message.endsWith('?') ? '' : '.'}`,
});
