import type { Action } from '../props/events.ts';

/**
 * Something a user can operate. `name` is the text that it shows, or a field's hint. A control
 * without one, such as an `inkWell`, goes by the texts inside it. No actions means it is inert.
 */
export type Control =
  | {
      kind: 'tap' | 'toggle' | 'option';
      name: string | undefined;
      actions: Action[];
      /** Further texts on it, such as a row's other cells. */
      otherNames?: string[];
      /** What it opens, if it is a link. */
      url?: string;
    }
  | { kind: 'field'; name: string; edit(text: string): Action[]; submit(text: string): Action[] }
  /** A slider or a picker. */
  | { kind: 'value'; name: string | undefined; choose(value: string | number): Action[] }
  /** An event prop of an embedder's component. Only the element knows what a real `detail` is. */
  | { kind: 'event'; name: string; fire(detail: unknown): Action[] };
