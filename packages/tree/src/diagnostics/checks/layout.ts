import type { Box } from '../../layout/box.ts';
import { flatStyleProps } from '../../nodes/layout/container.ts';
import { isObject, namesOf } from '../../props/prop.ts';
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

export const layoutChecks: NodeChecks = {
  container: checkContainer,
  animatedContainer: checkContainer,
  expanded: needsChild,
  flexible: needsChild,
};
