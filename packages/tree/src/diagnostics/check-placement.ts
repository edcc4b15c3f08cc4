import type { Box } from '../layout/box.ts';
import { isFlexChild } from '../nodes/layout/flex-child.ts';
import { pinOf } from '../nodes/layout/stack.ts';
import type { Problem } from './checks/node-checks.ts';

const AXES = {
  x: { size: 'width', cause: 'a row gives its plain children no limit' },
  y: { size: 'height', cause: 'a chat tile, a scroller and a column give their children no limit' },
};

const onFa = ({ declaration }: Box) =>
  declaration.target === 'fa' ? ' That is a layout error on Fa.' : '';

function* checkFlexChild(box: Box): Generator<Problem, void> {
  const { type, role } = box;
  if (role !== 'in-row' && role !== 'in-column') {
    yield {
      code: 'misplaced-node',
      message: `This ${type} is not a direct child of a row or column, which is an error on Fa.`,
      fix: 'Move it directly into the row or column, or remove it.',
    };
    return;
  }
  const axis = role === 'in-row' ? 'x' : 'y';
  if (!box.starved.includes(axis)) return;
  const parent = role.slice('in-'.length);
  const { size, cause } = AXES[axis];
  yield {
    code: 'unbounded-flex',
    message: `This ${type} is in a ${parent} of unbounded ${size}, so there is no free space to share: ${cause}.${onFa(box)}`,
    fix: `Give the ${parent} a ${size}, or use a sizedBox in place of the ${type}.`,
  };
}

/** What is wrong with where a node stands, whatever its props. */
export function* checkPlacement(box: Box): Generator<Problem, void> {
  if (pinOf(box) && box.role !== 'in-stack') {
    yield {
      code: 'misplaced-node',
      message: `This ${box.type} is positioned, but is not a direct child of a stack.`,
      fix: 'Move it directly into a stack.',
    };
  }
  if (isFlexChild(box)) return yield* checkFlexChild(box);
  for (const axis of box.starved) {
    const { size, cause } = AXES[axis];
    yield {
      code: 'unbounded-fill',
      message: `This ${box.type} fills its ${size}, which is unbounded here: ${cause}.${onFa(box)}`,
      fix: `Put it in a sizedBox with a ${size}${axis === 'x' ? ', or in an expanded' : ''}.`,
    };
  }
}
