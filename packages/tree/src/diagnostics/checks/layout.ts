import type { Box } from '../../layout/box.ts';
import { flatStyleProps } from '../../nodes/layout/container.ts';
import { flexOf } from '../../nodes/layout/flex-child.ts';
import type { Insets } from '../../props/geometry.ts';
import { isObject, namesOf } from '../../props/prop.ts';
import { TOLERATED_OVERFLOW_PX, tooWide } from '../too-wide.ts';
import type { NodeChecks, Problem } from './node-checks.ts';

const FLAT_NAMES = Object.entries(flatStyleProps).flatMap((field) => namesOf(...field));

export function* checkGradient(gradient: unknown): Generator<Problem> {
  if (!isObject(gradient)) return;
  if (!Array.isArray(gradient.colors) || gradient.colors.length < 2) {
    yield {
      code: 'wrong-type',
      message: 'A gradient with fewer than two colors is not drawn.',
      fix: 'Write colors: [from, to].',
    };
  } else if (
    gradient.type !== 'radial' &&
    (gradient.end ?? 'centerLeft') === (gradient.begin ?? 'centerLeft')
  ) {
    yield {
      code: 'differs-on-fa',
      message: 'This gradient begins and ends at one point, so Fa paints one colour.',
      fix: "Set begin and end, such as begin: 'centerLeft', end: 'centerRight'.",
    };
  }
}

/** Also for the other types that take a container's props. */
export function* checkContainer({
  type,
  written,
}: Pick<Box, 'type' | 'written'>): Generator<Problem> {
  const { decoration } = written;
  yield* checkGradient(isObject(decoration) ? decoration.gradient : written.gradient);
  for (const name of isObject(decoration) ? FLAT_NAMES : []) {
    if (written[name] == null) continue;
    yield {
      code: 'ignored-prop',
      message: `Fa does not read ${name} on this ${type}, because it has a decoration.`,
      fix: 'Move the value into the decoration.',
    };
  }
  if (written.child != null && written.children != null) {
    yield {
      code: 'ignored-prop',
      message: `Fa does not read children on this ${type}, because it has a child.`,
      fix: 'Keep one of the two.',
    };
  }
}

const needsChild = ({ type, written }: Pick<Box, 'type' | 'written'>): Problem[] =>
  written.child != null
    ? []
    : [
        {
          code: 'missing-child',
          message: `This ${type} has no child.`,
          fix: 'Give it a child, or use a spacer.',
        },
      ];

/** These are at least as wide as each of their children. */
const ENCLOSING = [
  'column',
  'container',
  'card',
  'padding',
  'sizedBox',
  'inkWell',
  'gestureDetector',
];

/** Material's least widths, whatever the label. */
const LEAST_WIDTHS: Record<string, number> = {
  button: 64,
  textButton: 64,
  outlinedButton: 64,
  iconButton: 48,
  checkbox: 48,
  radio: 48,
  switch: 60,
};

type Spaced = Box<{ padding?: Insets; margin?: Insets; spacing?: number }>;

const sides = (insets: Insets | undefined) => (insets ? insets.left + insets.right : 0);

/** The width that a node's content needs at the least. Text counts for nothing: it is not measured. */
function leastContent({ type, props, children }: Spaced): number {
  if (type !== 'row' && !ENCLOSING.includes(type)) return LEAST_WIDTHS[type] ?? 0;
  const inside = children.reduce((width, child, index) => {
    const own = flexOf(child) ? 0 : leastWidth(child);
    return type === 'row' ? width + own + (index > 0 ? props.spacing! : 0) : Math.max(width, own);
  }, 0);
  return inside + sides(props.padding);
}

const leastWidth = (box: Spaced) => (box.width ?? leastContent(box)) + sides(box.props.margin);

export const layoutChecks: NodeChecks = {
  *row(box) {
    const room = Math.min(box.width ?? Infinity, box.constraints.maxWidth);
    const needed = room === Infinity ? 0 : leastContent(box);
    if (needed > room + TOLERATED_OVERFLOW_PX) yield tooWide('row', needed, room);
  },
  container: checkContainer,
  animatedContainer: checkContainer,
  expanded: needsChild,
  flexible: needsChild,
};
