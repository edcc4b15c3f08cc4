// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type LayoutNodes = RowNode | ColumnNode | ExpandedNode | FlexibleNode | SpacerNode | StackNode | WrapNode | ContainerNode | CardNode | CenterNode | AlignNode | PaddingNode | SizedBoxNode | AspectRatioNode | SafeAreaNode | AbsoluteFillNode | FillNode | ClipRRectNode | OpacityNode | BlurNode | DividerNode | ScrollNode | ListViewNode | GridViewNode | AdaptiveNode;

interface RowNode extends shared.AnyNode {
  /** Children side by side. They never shrink or wrap unless expanded. */ type: 'row';
  children?: (shared.Child)[] | null;
  /** Default: "start". */ mainAxisAlignment?: 'start' | 'end' | 'center' | 'spaceBetween' | 'spaceAround' | 'spaceEvenly' | null;
  /** Unset, it follows a textAlign that all children share. Default: "start". */ crossAxisAlignment?: 'start' | 'end' | 'center' | 'stretch' | 'baseline' | null;
  /** min hugs the children. Default: "max". */ mainAxisSize?: 'max' | 'min' | null;
  /** Default: "alphabetic". */ textBaseline?: 'alphabetic' | 'ideographic' | null;
  /** A fixed gap between children. On `web` it is also called `gap`. Default: 0. */ spacing?: number | null; /** The same as `spacing`. */ gap?: number | null;
  /** Only on the `web` target. */ padding?: shared.OnWeb<shared.Insets> | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface ColumnNode extends shared.AnyNode {
  /** Children one below the other. It fills a bounded height. */ type: 'column';
  children?: (shared.Child)[] | null;
  /** Default: "start". */ mainAxisAlignment?: 'start' | 'end' | 'center' | 'spaceBetween' | 'spaceAround' | 'spaceEvenly' | null;
  /** Unset, it follows a textAlign that all children share. Default: "start". */ crossAxisAlignment?: 'start' | 'end' | 'center' | 'stretch' | 'baseline' | null;
  /** min hugs the children. Default: "max". */ mainAxisSize?: 'max' | 'min' | null;
  /** Default: "alphabetic". */ textBaseline?: 'alphabetic' | 'ideographic' | null;
  /** A fixed gap between children. On `web` it is also called `gap`. Default: 0. */ spacing?: number | null; /** The same as `spacing`. */ gap?: number | null;
  /** Only on the `web` target. */ padding?: shared.OnWeb<shared.Insets> | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface ExpandedNode extends Omit<shared.AnyNode, 'ignorePointer' | 'offsetX' | 'offsetY' | 'scale' | 'rotation' | 'rotate' | 'blur' | 'opacity'> {
  /** Forces its child to a share of the free space in a row or column. */ type: 'expanded';
  child?: shared.Child | null;
  /** Its share of the free space. Default: 1. */ flex?: number | null;
}
interface FlexibleNode extends Omit<shared.AnyNode, 'ignorePointer' | 'offsetX' | 'offsetY' | 'scale' | 'rotation' | 'rotate' | 'blur' | 'opacity'> {
  /** Lets its child take up to a share of the free space in a row or column. */ type: 'flexible';
  child?: shared.Child | null;
  /** Its share of the free space. Default: 1. */ flex?: number | null;
}
interface SpacerNode extends Omit<shared.AnyNode, 'ignorePointer' | 'offsetX' | 'offsetY' | 'scale' | 'rotation' | 'rotate' | 'blur' | 'opacity'> {
  /** An empty share of the free space in a row or column. */ type: 'spacer';
  /** Its share of the free space. Default: 1. */ flex?: number | null;
}
interface StackNode extends shared.AnyNode {
  /** Children on top of each other, the last uppermost. A child pins itself by `positioned`. */ type: 'stack';
  children?: (shared.Child)[] | null;
  /** Places children on axes that are not pinned. Default: "center". */ alignment?: shared.Alignment | null;
  /** Default: "loose". */ fit?: 'loose' | 'expand' | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface WrapNode extends shared.AnyNode {
  /** Children that flow left to right into rows. */ type: 'wrap';
  children?: (shared.Child)[] | null;
  /** The gap within a row. On `web` it is also called `gap`. Default: 4. */ spacing?: number | null; /** The same as `spacing`. */ gap?: number | null;
  /** The gap between rows. On `web` it is also called `gap`. Default: 4. */ runSpacing?: number | null;
  /** Within each row. Default: "start". */ alignment?: 'start' | 'end' | 'center' | 'spaceBetween' | 'spaceAround' | 'spaceEvenly' | null;
  /** Only on the `web` target. */ padding?: shared.OnWeb<shared.Insets> | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface ContainerNode extends shared.AnyNode {
  /** A box with a size, padding, margin and decoration. With no child it fills. */ type: 'container';
  child?: shared.Child | null;
  /** With no child, a column that centres them. */ children?: (shared.Child)[] | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
  padding?: shared.Insets | null;
  margin?: shared.Insets | null;
  /** Also makes the container fill bounded axes. */ alignment?: shared.Alignment | null;
  /** When present, the flat styling props are ignored. */ decoration?: shared.Decoration | null;
  backgroundColor?: shared.Color | null; /** The same as `backgroundColor`. */ color?: shared.Color | null;
  gradient?: shared.Gradient | null;
  borderColor?: shared.Color | null;
  /** Default: 0. */ borderWidth?: number | null;
  /** As a string, `'1px solid #ccc'`. Replaces borderColor and borderWidth. Only on the `web` target. */ border?: shared.OnWeb<{ /** Default: "#809e9e9e". */ color?: shared.Color | null; /** Default: 1. */ width?: number | null; } | string> | null;
  radius?: number | null; /** The same as `radius`. */ borderRadius?: number | null;
  shadows?: ({ /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | { /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; } | null; /** The same as `shadows`. */ shadow?: ({ /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | { /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; } | null;
  /** About the top-left corner; angles in radians. */ transform?: { /** Default: 0. */ translateX?: number | null; /** Default: 0. */ translateY?: number | null; /** Default: 1. */ scale?: number | null; /** Default: 0. */ rotate?: number | null; /** Default: 0. */ rotateX?: number | null; /** Default: 0. */ rotateY?: number | null; /** Default: 0. */ perspective?: number | null; } | null;
  /** Clips the child to the border radius. */ clip?: boolean | null;
}
interface CardNode extends shared.AnyNode {
  /** A raised surface as large as its child, which it does not clip. */ type: 'card';
  child?: shared.Child | null;
  color?: shared.Color | null;
  /** Default: 2. */ elevation?: number | null;
  /** Default: 0. */ margin?: shared.Insets | null;
  /** Default: 8. */ borderRadius?: number | number[] | null;
}
interface CenterNode extends shared.AnyNode {
  /** Fills bounded axes and centres its child. */ type: 'center';
  child?: shared.Child | null;
}
interface AlignNode extends shared.AnyNode {
  /** Fills bounded axes and places its child. */ type: 'align';
  child?: shared.Child | null;
  /** Default: "center". */ alignment?: shared.Alignment | null;
}
interface PaddingNode extends shared.AnyNode {
  /** Space round its child. */ type: 'padding';
  child?: shared.Child | null;
  /** Default: 0. */ padding?: shared.Insets | null;
}
interface SizedBoxNode extends shared.AnyNode {
  /** A gap, or a fixed size for its child. */ type: 'sizedBox';
  child?: shared.Child | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface AspectRatioNode extends shared.AnyNode {
  /** The largest box of a given ratio that fits. It needs one bounded axis. */ type: 'aspectRatio';
  child?: shared.Child | null;
  /** Width divided by height. Default: 1. */ aspectRatio?: number | null;
}
interface SafeAreaNode extends shared.AnyNode {
  /** Pads by the device's unsafe insets, which are 0 in an embedded widget. */ type: 'safeArea';
  child?: shared.Child | null;
}
interface AbsoluteFillNode extends shared.AnyNode {
  /** Takes all the space, paints it and makes its child as large. It stays in the flow. */ type: 'absoluteFill';
  child?: shared.Child | null;
  color?: shared.Color | null;
}
interface FillNode extends shared.AnyNode {
  /** Takes all the space, paints it and makes its child as large. It stays in the flow. */ type: 'fill';
  child?: shared.Child | null;
  color?: shared.Color | null;
}
interface ClipRRectNode extends shared.AnyNode {
  /** Clips its child to a rounded rectangle. */ type: 'clipRRect';
  child?: shared.Child | null;
  /** Default: 8. */ borderRadius?: number | number[] | null;
}
interface OpacityNode extends shared.AnyNode {
  /** Fades its child by the opacity that any node takes. */ type: 'opacity';
  child?: shared.Child | null;
}
interface BlurNode extends shared.AnyNode {
  /** Blurs its child. */ type: 'blur';
  child?: shared.Child | null;
  /** Default: 0. */ sigma?: number | null;
}
interface DividerNode extends shared.AnyNode {
  /** A horizontal line. In a row it has no width. */ type: 'divider';
  /** Of the box that the line is centred in. Default: 16. */ height?: number | null;
  /** Default: 1. */ thickness?: number | null;
  /** Default: 0. */ indent?: number | null;
  /** Default: 0. */ endIndent?: number | null;
  color?: shared.Color | null;
}
interface ScrollNode extends shared.AnyNode {
  /** Hugs its content up to the height on offer, then scrolls. */ type: 'scroll';
  child?: shared.Child | null;
  /** With no child, a column that centres them, or sideways a row. */ children?: (shared.Child)[] | null;
  /** Scrolls with the content. */ padding?: shared.Insets | null;
  /** Starts at the bottom. Default: false. */ reverse?: boolean | null;
  /** With never the user cannot scroll. Only on the `web` target. Default: "platform". */ physics?: shared.OnWeb<'always' | 'platform' | 'never'> | null;
  /** Only on the `web` target. Default: "vertical". */ scrollDirection?: shared.OnWeb<'vertical' | 'horizontal'> | null;
}
interface ListViewNode extends shared.AnyNode {
  /** A scrolling list that stretches every item to its width. */ type: 'listView';
  children?: (shared.Child)[] | null;
  /** Scrolls with the content. */ padding?: shared.Insets | null;
  /** false fills the height, which must be bounded. Default: true. */ shrinkWrap?: boolean | null;
  /** Puts the first item at the bottom. Default: false. */ reverse?: boolean | null;
  /** With never the user cannot scroll. Default: "always". */ physics?: 'always' | 'platform' | 'never' | null;
  /** Only on the `web` target. Default: "vertical". */ scrollDirection?: shared.OnWeb<'vertical' | 'horizontal'> | null;
  /** A fixed gap between items. Only on the `web` target. Default: 0. */ spacing?: shared.OnWeb<number> | null; /** The same as `spacing`. */ gap?: shared.OnWeb<number> | null;
}
interface GridViewNode extends shared.AnyNode {
  /** Equal cells, row by row. Their height follows from their width, not their content. */ type: 'gridView';
  children?: (shared.Child)[] | null;
  /** Scrolls with the content. */ padding?: shared.Insets | null;
  /** Default: 2. */ crossAxisCount?: number | null;
  /** The widest that a cell may be; overrides the count. */ maxCrossAxisExtent?: number | null;
  /** On `web` it is also called `gap`. Default: 4. */ crossAxisSpacing?: number | null; /** The same as `crossAxisSpacing`. */ gap?: number | null;
  /** On `web` it is also called `gap`. Default: 4. */ mainAxisSpacing?: number | null;
  /** Default: 1. */ childAspectRatio?: number | null;
  /** false fills the height, which must be bounded. Default: true. */ shrinkWrap?: boolean | null;
  /** With never the user cannot scroll. Default: "never". */ physics?: 'always' | 'platform' | 'never' | null;
}
interface AdaptiveNode extends shared.AnyNode {
  /** Shows one of three nodes, by the width that its parent offers. */ type: 'adaptive';
  compact?: shared.Child | null;
  medium?: shared.Child | null;
  expanded?: shared.Child | null;
  /** Where medium and expanded begin. Default: [600,840]. */ breakpoints?: (number)[] | null;
}
