import { graphicsStrings } from './nodes/graphics/strings.ts';
import { inputStrings } from './nodes/input/strings.ts';
import { materialStrings } from './nodes/material/strings.ts';
import { mediaStrings } from './nodes/media/strings.ts';

/** The words that `<fa-tree>` adds to a widget's own. */
export const TREE_STRINGS = {
  notDrawn: 'This part could not be shown.',
  notLoaded: 'This part did not load.',
  loadAgain: 'Try again',
  ...inputStrings,
  ...materialStrings,
  ...graphicsStrings,
  ...mediaStrings,
};

export type TreeStrings = typeof TREE_STRINGS;
