import type { Box } from '@fa-widget/tree';
import { StepError } from '../driver/find-control.ts';
import type { PageUser } from './page-user.ts';
import type { TreeElement } from './widget-element.ts';

const LONGEST_WAIT_MS = 3000;
const PAUSE_MS = 50;

/** A drawn tree, and the user in front of it. */
export interface DrawnTree {
  tree: TreeElement;
  root: Box;
  user: PageUser;
}

/** The element that draws a node. */
export function nodeOf({ tree }: DrawnTree, box: Box): HTMLElement {
  const node = tree.elementAt(box.path);
  if (node) return node;
  throw new StepError(`The ${box.type} at ${box.path} is not drawn.`);
}

/** The dialog, menu or snack bar in front. They are drawn apart from their nodes. */
export function overlayOf({ tree }: DrawnTree, box: Box): HTMLElement {
  const kind = box.type === 'snackBar' ? '.snack-portal' : '.modal:not([inert])';
  const overlay = tree.shadowRoot!.querySelector<HTMLElement>(`.overlay-layer > ${kind}`);
  if (overlay) return overlay;
  throw new StepError(
    `The ${box.type} at ${box.path} has closed, although it is still in the tree.`,
  );
}

/** Clicks one of the parts of `within` that match `selector`. */
export async function clickPart(drawn: DrawnTree, within: Element, selector: string, index = 0) {
  const find = () => within.querySelectorAll(selector)[index];
  // Some parts come after their node, as a map's markers do.
  for (let waited = 0; !find() && waited < LONGEST_WAIT_MS; waited += PAUSE_MS)
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const part = find();
  if (!part) throw new StepError('The control is not on show.');
  await drawn.user.click(part);
}
