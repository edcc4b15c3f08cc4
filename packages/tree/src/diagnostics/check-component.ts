import type { ComponentBox } from '../nodes/component.ts';
import type { Problem } from './checks/node-checks.ts';

const MOST_PROBLEMS = 5;

/** What a component's own schema refused. */
export const checkComponent = ({ type, detail }: ComponentBox): Problem[] =>
  ('problems' in detail ? detail.problems : [])
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => ({
      code: 'wrong-type',
      message: `This ${type} is not drawn, because of its ${path || 'props'}: ${message}.`,
      fix: `Write ${path || 'the props'} as the description of ${type} asks.`,
    }));
