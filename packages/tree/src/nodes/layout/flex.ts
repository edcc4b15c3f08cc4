import { declareNode, type LayoutContext, type Sizing } from '../../declare-node.ts';
import type { Box, Node } from '../../layout/box.ts';
import {
  deflate,
  fix,
  loosened,
  tightened,
  type Axis,
  type Constraints,
} from '../../layout/constraints.ts';
import { hasSize } from '../../layout/sizing.ts';
import { insets, size } from '../../props/geometry.ts';
import type { Values } from '../../props/prop.ts';
import { choice, length } from '../../props/scalars.ts';
import { nodesOrChild } from '../../props/slots.ts';
import { sideOf, writtenTextAlign } from '../graphics/text.ts';
import { flexOf } from './flex-child.ts';

export const mainAxisAlignment = choice(
  'start',
  'end',
  'center',
  'spaceBetween',
  'spaceAround',
  'spaceEvenly',
).default('start');

/** A spacing, which the `web` target also knows by its CSS name. */
export const gap = length.onWeb((spacing) => spacing.or('gap'));

const props = {
  children: nodesOrChild,
  mainAxisAlignment,
  crossAxisAlignment: choice('start', 'end', 'center', 'stretch', 'baseline')
    .default('start')
    .doc('Unset, it follows a textAlign that all children share.'),
  mainAxisSize: choice('max', 'min').default('max').doc('min hugs the children.'),
  textBaseline: choice('alphabetic', 'ideographic').default('alphabetic'),
  spacing: gap.default(0).doc('A fixed gap between children.'),
  padding: insets.webOnly(),
  ...size,
};
type Props = Values<typeof props>;

export interface FlexDetail {
  cross: Props['crossAxisAlignment'];
  /** A column follows its texts' `left` or `right`, which no direction turns round. */
  followsText: boolean;
}

function crossAlignment({ props, written }: LayoutContext<Props>, children: Node[]) {
  const shared = children[0]?.type === 'text' ? writtenTextAlign(children[0]) : undefined;
  const adopts =
    written.crossAxisAlignment == null &&
    shared != null &&
    children.every((child) => child.type === 'text' && writtenTextAlign(child) === shared);
  const followsText = adopts && (shared === 'left' || shared === 'right');
  return { cross: adopts ? sideOf(shared) : props.crossAxisAlignment, followsText };
}

/** The width that one unit of `flex` gets, counting only siblings whose width is written. */
function widthPerFlex(children: Node[], maxWidth: number, spacing: number) {
  let free = maxWidth - spacing * (children.length - 1);
  let units = 0;
  for (const child of children) {
    units += flexOf(child);
    if (typeof child.props.width === 'number') free -= child.props.width;
  }
  return Math.max(0, free) / units;
}

function layOutFlex(context: LayoutContext<Props>, main: Axis): Sizing<FlexDetail> {
  const { props, written, role } = context;
  const inner = deflate(fix(context.constraints, props.width, props.height), props.padding);
  const children = context.children();
  const detail = crossAlignment(context, children);
  const { cross } = detail;
  const isRow = main === 'x';
  const crossAxis = isRow ? 'y' : 'x';
  const across = (cross === 'stretch' ? tightened : loosened)(inner[crossAxis]);
  const plain: Constraints = isRow
    ? { x: 'unbounded', y: across, maxWidth: Infinity }
    : { x: across, y: 'unbounded', maxWidth: inner.maxWidth };

  let unit: number | undefined;
  const constraintsFor = (child: Node): Constraints => {
    const flex = inner[main] === 'unbounded' ? 0 : flexOf(child);
    if (!flex) return plain;
    const share = child.type === 'flexible' ? 'loose' : 'tight';
    if (!isRow) return { ...plain, y: share };
    unit ??= widthPerFlex(children, inner.maxWidth, props.spacing);
    return { x: share, y: across, maxWidth: unit * flex };
  };
  const placed = children.map((child) =>
    context.place(child, constraintsFor(child), isRow ? 'in-row' : 'in-column'),
  );

  const anyFills = (axis: Axis) => placed.some((box: Box) => box[axis] === 'fill');
  const hugs = written.mainAxisSize == null ? role === 'aligned' : props.mainAxisSize === 'min';
  const fillsMain = !hugs || anyFills(main);
  const fillsCross = cross === 'stretch' ? 'must' : anyFills(crossAxis);
  return {
    width: props.width,
    height: props.height,
    fillsX: isRow ? fillsMain : fillsCross,
    fillsY: isRow ? fillsCross : fillsMain,
    detail,
  };
}

const IN_CONTAINER = 'Wrap the node in a container, and set it there.';

const flex = (main: Axis) =>
  declareNode({
    props,
    ignored: { gap: 'Use spacing.', padding: IN_CONTAINER, color: IN_CONTAINER },
    keepsSize: hasSize,
    layout: (context) => layOutFlex(context, main),
  });

export const row = flex('x');

export const column = flex('y');
