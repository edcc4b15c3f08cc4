import type { Target } from '@fa-widget/core/target';
import type { BoxOf } from '../../nodes/box-of.ts';
import type { DrawnType } from '../../nodes/index.ts';
import type { Diagnostic } from '../codes.ts';

/** A diagnostic that has yet to get its node's path. */
export type Problem = Omit<Diagnostic, 'path'>;

/** What can be wrong with a node of one type, beyond what its declaration shows. */
export type NodeChecks = { [T in DrawnType]?: (box: BoxOf<T>) => Iterable<Problem> };

/** A value's place in a node of some type, such as `decoration.shadows[0].color`. */
export interface Place {
  target: Target;
  type: string;
  name: string;
}

/** A problem with the value that is written under a `Place`'s name. */
export type PropProblem = Problem & { at: string };
