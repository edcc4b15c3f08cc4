import { declareNode, type LayoutContext, type Sizing } from '../../declare-node.ts';
import type { Node } from '../../layout/box.ts';
import { deflate, fix, loosen, narrow } from '../../layout/constraints.ts';
import { around, hasSize, writesSize } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { shape } from '../../props/composites.ts';
import {
  border,
  decoration,
  flatShadows,
  gradient,
  USE_BORDER_COLOR,
  type Decoration,
} from '../../props/decoration.ts';
import { alignment, insets, size, type Alignment } from '../../props/geometry.ts';
import type { Values } from '../../props/prop.ts';
import { boolean, length, number } from '../../props/scalars.ts';
import { node, nodes } from '../../props/slots.ts';
import { sideOf, writtenTextAlign } from '../graphics/text.ts';

/** Styling written on the container itself. A `decoration` turns all of it off. */
export const flatStyleProps = {
  backgroundColor: color.or('color'),
  gradient,
  borderColor: color,
  borderWidth: length.default(0),
  border,
  radius: length.or('borderRadius'),
  shadows: flatShadows,
};

const zero = number.default(0);

export const containerProps = {
  child: node,
  children: nodes.doc('With no child, a column that centres them.'),
  ...size,
  padding: insets,
  margin: insets,
  alignment: alignment.doc('Also makes the container fill bounded axes.'),
  decoration: decoration.doc('When present, the flat styling props are ignored.'),
  ...flatStyleProps,
  transform: shape({
    translateX: zero,
    translateY: zero,
    scale: number.default(1),
    rotate: zero,
    rotateX: zero,
    rotateY: zero,
    perspective: zero,
  }).doc('About the top-left corner; angles in radians.'),
};
type Props = Values<typeof containerProps>;

export const containerIgnores = {
  border: USE_BORDER_COLOR,
  onTap: 'Wrap the container in an inkWell or a gestureDetector.',
};

export interface ContainerDetail {
  decoration: Decoration;
  /** Where the child sits, if not simply in the middle. */
  alignment: Alignment | undefined;
}

const writtenDecoration = (props: Props): Decoration =>
  props.decoration ?? {
    color: props.backgroundColor,
    gradient: props.gradient,
    borderColor: props.borderColor,
    borderWidth: props.borderWidth,
    border: props.border,
    borderRadius: props.radius === undefined ? undefined : [props.radius],
    shadows: props.shadows,
  };

function decorationOf(props: Props): Decoration {
  const written = writtenDecoration(props);
  const { border } = written;
  return border ? { ...written, borderColor: border.color, borderWidth: border.width } : written;
}

/** The `child`, or else the column that `children` form. */
export const childOrColumn = (
  context: LayoutContext<{ child: unknown; children: readonly unknown[] }>,
) => {
  const { children } = context.props;
  if (context.props.child != null || children.length === 0) return context.child();
  return context.implied({ type: 'column', crossAxisAlignment: 'center', children });
};

function textPlacement(text: Node): Alignment {
  const side = sideOf(writtenTextAlign(text) ?? text.written.alignment);
  return { x: side === 'start' ? 0 : side === 'end' ? 1 : 0.5, y: 0.5 };
}

export function layOutContainer(context: LayoutContext<Props>): Sizing<ContainerDetail> {
  const { props } = context;
  const { width, height, alignment } = props;
  const decoration = decorationOf(props);
  const child = childOrColumn(context);
  const outer = fix(deflate(context.constraints, props.margin), width, height);
  const border = decoration.borderColor ? decoration.borderWidth : 0;
  const inner = narrow(deflate(outer, props.padding), 2 * border);

  if (!child || alignment) {
    context.place(child, loosen(inner), child?.implied ? undefined : 'aligned');
    return { width, height, fillsX: true, fillsY: true, detail: { decoration, alignment } };
  }
  const centresText = child.type === 'text' && hasSize(props);
  const placed = context.place(child, centresText ? loosen(inner) : inner);
  const placement = centresText ? textPlacement(child) : undefined;
  return { ...around(placed), width, height, detail: { decoration, alignment: placement } };
}

export const container = declareNode({
  props: { ...containerProps, clip: boolean.doc('Clips the child to the border radius.') },
  ignored: containerIgnores,
  keepsSize: writesSize,
  layout: (context) => layOutContainer(context),
});
