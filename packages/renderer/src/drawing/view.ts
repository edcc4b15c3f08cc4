import type { BoxOf, DrawnType } from '@fa-widget/tree';
import type { Stage } from './stage.ts';

/** Draws one node type: a `Simple`, or a Lit template whose one root carries `frame(box)`. */
export type View<T extends DrawnType> = (box: BoxOf<T>, stage: Stage) => unknown;

export type Views<Declarations> = { [T in keyof Declarations & DrawnType]: View<T> };
