import type { Target } from '@fa-widget/core/target';
import type { BoxOf, DrawnType } from '@fa-widget/tree';
import type { Stage } from './stage.ts';

/** Draws one node type: a `Simple`, or a Lit template whose one root carries `frame(box)`. */
export type View<T extends DrawnType> = (box: BoxOf<T>, stage: Stage) => unknown;

export type Views<Declarations> = { [T in keyof Declarations & DrawnType]: View<T> };

/** For a node whose look on `web` is another, and not one that its props alone describe. */
export const byTarget =
  <T extends DrawnType>(views: Record<Target, View<T>>): View<T> =>
  (box, stage) =>
    views[box.declaration.target](box, stage);
