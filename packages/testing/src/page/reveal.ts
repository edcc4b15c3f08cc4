import type { Box } from '@fa-widget/tree';
import { clickPart, nodeOf, type DrawnTree } from './drawn-tree.ts';

/** Turns to the tab that holds a node, and opens or shuts the drawer, as its user would have to. */
export async function reveal(drawn: DrawnTree, target: Box): Promise<void> {
  const leadsThere = ({ path }: Box) => `${target.path}.`.startsWith(`${path}.`);
  for (let box = drawn.root, next; (next = childTowards(box, leadsThere)); box = next) {
    if (box.type !== 'tabBar' && box.type !== 'drawer') continue;
    const node = nodeOf(drawn, box);
    const hidden = nodeOf(drawn, next).closest('[inert]');
    if (!hidden || !node.contains(hidden)) continue;
    if (box.type === 'tabBar')
      await clickPart(drawn, node, '[role=tab]', box.children.indexOf(next));
    else if (next.slot === 'drawer') await clickPart(drawn, node, '.app-bar > button');
    // The scrim's middle may lie under the panel.
    else node.querySelector<HTMLElement>('.drawer-scrim')!.click();
  }
}

const childTowards = (box: Box, isOnTheWay: (box: Box) => boolean): Box | undefined =>
  box.children.find(
    (child) => isOnTheWay(child) || (child.implied && childTowards(child, isOnTheWay)),
  );
