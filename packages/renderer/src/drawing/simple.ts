import type { Box } from '@fa-widget/tree';
import type { ListStyle } from './sections.ts';

interface Extras {
  /** Makes the element a button. */
  press?: () => void;
  disabled?: boolean;
  dir?: 'auto';
  focusable?: boolean;
  /** The children may be very many. */
  list?: ListStyle;
}

const NO_EXTRAS: Extras = {};

/**
 * What a view returns in place of a template, if its node is one element round a text or round its
 * children. Most nodes of a large tree are, and a template would cost several times as much.
 */
export class Simple {
  constructor(
    /** Without one, the element is only a part of a node. */
    readonly box: Box | undefined,
    readonly classes: string,
    readonly style: string,
    readonly content: string | Box[],
    readonly extras = NO_EXTRAS,
  ) {}
}
