import { FULL_SIZE } from '../props/geometry.ts';
import type { Node } from './box.ts';
import { loosen, tightened, type Constraints } from './constraints.ts';
import { hasSize } from './sizing.ts';

/** Whether a node asks for `'100%'` of a side, on the target that reads it. */
export const asksForAll = ({ declaration, written }: Node, side: 'width' | 'height') =>
  written[side] === FULL_SIZE && declaration.target === 'web' && side in declaration.props;

/** The parent's constraints, as the size that a node asks for changes them. */
export function ownConstraints(node: Node, given: Constraints): Constraints {
  const { declaration, props, written } = node;
  const keepsSize = declaration.keepsSize?.(props, written);
  const allX = asksForAll(node, 'width');
  const allY = asksForAll(node, 'height');
  if (!allX && !allY) return keepsSize ? loosen(given) : given;
  const { x, y, maxWidth } = keepsSize && hasSize(props) ? loosen(given) : given;
  return { x: allX ? tightened(x) : x, y: allY ? tightened(y) : y, maxWidth };
}
