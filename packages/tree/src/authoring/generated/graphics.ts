// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type GraphicsNodes = TextNode | MarkdownNode | IconNode | ImageNode | SvgNode | PathNode | RectNode | CircleNode | LineNode | PolygonNode | ChartNode | FlChartNode | AnimatedContainerNode | AnimatedOpacityNode | AnimatedPositionedNode | EntranceNode | AnimatedSwitcherNode;

interface TextNode extends shared.AnyNode {
  /** A run of text in one style. It keeps spaces and newlines, and wraps if bounded. */ type: 'text';
  /** Default: "". */ data?: string | number | null; /** The same as `data`. */ text?: string | number | null;
  style?: shared.TextStyle | null;
  /** Shows only in a wider box or across lines. */ textAlign?: 'left' | 'right' | 'center' | 'justify' | null;
  maxLines?: number | null;
  /** Default: "clip". */ overflow?: 'clip' | 'ellipsis' | 'fade' | null;
  width?: number | null;
  height?: number | null;
  /** Places the text within its width and height. */ alignment?: shared.Alignment | null;
}
interface MarkdownNode extends shared.AnyNode {
  /** GitHub-flavoured Markdown. Links do nothing, and HTML is shown as text. */ type: 'markdown';
  /** Shown as plain text if it comes to over 20000 HTML tags. Default: "". */ data?: string | number | null; /** The same as `data`. */ text?: string | number | null; /** The same as `data`. */ markdown?: string | number | null;
  /** Default: false. */ selectable?: boolean | null;
}
interface IconNode extends shared.AnyNode {
  /** A Material icon, or an emoji. */ type: 'icon';
  /** A name with a non-ASCII character is drawn as text. Default: "". */ name?: shared.IconName | null; /** The same as `name`. */ icon?: shared.IconName | null;
  /** Default: 24. */ size?: number | null;
  color?: shared.Color | null;
}
interface ImageNode extends shared.AnyNode {
  /** A picture. An unset side follows its ratio. */ type: 'image';
  /** Default: "". */ url?: string | null; /** The same as `url`. */ src?: string | null;
  width?: number | null;
  height?: number | null;
  /** Default: "cover". */ fit?: 'fill' | 'contain' | 'cover' | 'fitWidth' | 'fitHeight' | 'none' | null;
  /** `none` gives hard pixels. */ filterQuality?: 'none' | 'low' | 'medium' | 'high' | null;
}
interface SvgNode extends shared.AnyNode {
  /** A static SVG document of up to 20000 elements, or filled path data. */ type: 'svg';
  /** Default: "". */ data?: string | null; /** The same as `data`. */ svg?: string | null; /** The same as `data`. */ path?: string | null;
  width?: number | null; /** The same as `width`. */ size?: number | null;
  height?: number | null;
  /** Default: "cover". */ fit?: 'fill' | 'contain' | 'cover' | 'fitWidth' | 'fitHeight' | 'none' | null;
  /** Recolours every painted pixel. */ color?: shared.Color | null; /** The same as `color`. */ fill?: shared.Color | null;
  /** For path data. Default: "0 0 100 100". */ viewBox?: string | null;
}
interface PathNode extends shared.AnyNode {
  /** A stroked path, scaled to fit its box. */ type: 'path';
  /** SVG path data, of up to 65536 characters. Default: "". */ path?: string | null;
  /** How much of its length is drawn. Default: 1. */ progress?: number | null;
  /** Default: "white". */ color?: shared.Color | null;
  /** Default: 4. */ strokeWidth?: number | null;
  /** Default: "round". */ cap?: 'round' | 'butt' | 'square' | null;
  /** Default: "round". */ join?: 'round' | 'bevel' | 'miter' | null;
  width?: number | null;
  height?: number | null;
}
interface RectNode extends Omit<shared.AnyNode, 'opacity'> {
  /** A rectangle, with its stroke inside. */ type: 'rect';
  width?: number | null;
  height?: number | null;
  /** Default: 0. */ radius?: number | null;
  fill?: shared.Color | null;
  stroke?: shared.Color | null;
  /** Default: 0. */ strokeWidth?: number | null;
  /** Default: 1. */ opacity?: number | null;
}
interface CircleNode extends Omit<shared.AnyNode, 'opacity'> {
  /** A circle, with its stroke inside. */ type: 'circle';
  /** The diameter. */ size?: number | null;
  fill?: shared.Color | null;
  stroke?: shared.Color | null;
  /** Default: 0. */ strokeWidth?: number | null;
  /** Default: 1. */ opacity?: number | null;
}
interface LineNode extends Omit<shared.AnyNode, 'opacity'> {
  /** A straight line. Its coordinates give its shape, not its place. */ type: 'line';
  x1?: number | null;
  y1?: number | null;
  x2?: number | null;
  y2?: number | null;
  fill?: shared.Color | null;
  stroke?: shared.Color | null;
  /** Default: 2. */ strokeWidth?: number | null;
  /** Default: 1. */ opacity?: number | null;
}
interface PolygonNode extends Omit<shared.AnyNode, 'opacity'> {
  /** A closed shape. Its coordinates give its shape, not its place. */ type: 'polygon';
  /** Flat: [x, y, x, y, …]. Default: []. */ points?: (number)[] | null;
  fill?: shared.Color | null;
  stroke?: shared.Color | null;
  /** Default: 0. */ strokeWidth?: number | null;
  /** Default: 1. */ opacity?: number | null;
}
interface ChartNode extends shared.AnyNode {
  /** A small line or bar chart without axes, of up to 5000 values. */ type: 'chart';
  /** Default: []. */ data?: (number)[] | null; /** The same as `data`. */ points?: (number)[] | null;
  /** Default: "line". */ chartType?: 'line' | 'bar' | null;
  /** Default: "#4ade80". */ color?: shared.Color | null;
  /** By default color at 20%. */ fillColor?: shared.Color | null;
  /** Fills the area below a line. Default: false. */ fill?: boolean | null;
  /** Default: 2. */ strokeWidth?: number | null;
  /** Default: 60. */ height?: number | null;
  onTap?: shared.Handler | null;
}
interface FlChartNode extends shared.AnyNode {
  /** A line, bar, pie, radar or scatter chart of up to 5000 values. It fills its parent. */ type: 'flChart';
  /** Default: "line". */ chartType?: 'line' | 'bar' | 'pie' | 'radar' | 'scatter' | null;
  /** Line. Default: []. */ series?: ({ /** Default: []. */ points?: (number)[] | null; color?: shared.Color | null; /** For screen readers; not drawn. */ label?: string | number | null; })[] | null;
  /** Line. Default: true. */ showGrid?: boolean | null;
  /** Line. Default: true. */ curved?: boolean | null;
  /** Bar. Default: []. */ values?: (number)[] | null;
  /** Bar. */ color?: shared.Color | null;
  /** Pie. Default: []. */ sections?: ({ /** Default: 0. */ value?: number | null; /** Default: 40. */ radius?: number | null; color?: shared.Color | null; /** For screen readers; not drawn. */ label?: string | number | null; })[] | null;
  /** Pie. Default: 32. */ centerSpaceRadius?: number | null;
  /** Radar. Default: []. */ features?: (string | number)[] | null;
  /** Radar. Default: []. */ entries?: ({ /** Default: []. */ values?: (number)[] | null; color?: shared.Color | null; /** For screen readers; not drawn. */ label?: string | number | null; })[] | null;
  /** Scatter. Default: []. */ points?: ({ x?: number | null; y?: number | null; /** Default: 5. */ radius?: number | null; color?: shared.Color | null; /** For screen readers; not drawn. */ label?: string | number | null; })[] | null;
  /** Scatter. */ minX?: number | null;
  /** Scatter. */ maxX?: number | null;
  /** Line and scatter. */ minY?: number | null;
  /** Line and scatter. */ maxY?: number | null;
}
interface AnimatedContainerNode extends shared.AnyNode {
  /** A container that moves to each new size, spacing, decoration and transform. */ type: 'animatedContainer';
  child?: shared.Child | null;
  /** With no child, a column that centres them. */ children?: (shared.Child)[] | null;
  width?: number | null;
  height?: number | null;
  padding?: shared.Insets | null;
  margin?: shared.Insets | null;
  /** Also makes the container fill bounded axes. */ alignment?: shared.Alignment | null;
  /** When present, the flat styling props are ignored. */ decoration?: shared.Decoration | null;
  backgroundColor?: shared.Color | null; /** The same as `backgroundColor`. */ color?: shared.Color | null;
  gradient?: shared.Gradient | null;
  borderColor?: shared.Color | null;
  /** Default: 0. */ borderWidth?: number | null;
  radius?: number | null; /** The same as `radius`. */ borderRadius?: number | null;
  shadows?: ({ /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | { /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; } | null; /** The same as `shadows`. */ shadow?: ({ /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | { /** Default: "#80000000". */ color?: shared.Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; } | null;
  /** About the top-left corner; angles in radians. */ transform?: { /** Default: 0. */ translateX?: number | null; /** Default: 0. */ translateY?: number | null; /** Default: 1. */ scale?: number | null; /** Default: 0. */ rotate?: number | null; /** Default: 0. */ rotateX?: number | null; /** Default: 0. */ rotateY?: number | null; /** Default: 0. */ perspective?: number | null; } | null;
  /** Milliseconds. Default: 300. */ duration?: number | null;
  /** Default: "easeInOut". */ curve?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'fastOutSlowIn' | 'decelerate' | 'standard' | 'standardAccelerate' | 'standardDecelerate' | 'emphasized' | 'emphasizedAccelerate' | 'emphasizedDecelerate' | 'bounce' | 'bounceIn' | 'elastic' | 'elasticIn' | null;
}
interface AnimatedOpacityNode extends Omit<shared.AnyNode, 'opacity'> {
  /** Fades its child to each new opacity. */ type: 'animatedOpacity';
  /** Default: 1. */ opacity?: number | null;
  child?: shared.Child | null;
  /** Milliseconds. Default: 300. */ duration?: number | null;
  /** Default: "easeInOut". */ curve?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'fastOutSlowIn' | 'decelerate' | 'standard' | 'standardAccelerate' | 'standardDecelerate' | 'emphasized' | 'emphasizedAccelerate' | 'emphasizedDecelerate' | 'bounce' | 'bounceIn' | 'elastic' | 'elasticIn' | null;
}
interface AnimatedPositionedNode extends shared.AnyNode {
  /** Pins its child in a stack, and moves it to each new place. */ type: 'animatedPositioned';
  left?: number | null;
  top?: number | null;
  right?: number | null;
  bottom?: number | null;
  width?: number | null;
  height?: number | null;
  child?: shared.Child | null;
  /** Milliseconds. Default: 300. */ duration?: number | null;
  /** Default: "easeInOut". */ curve?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'fastOutSlowIn' | 'decelerate' | 'standard' | 'standardAccelerate' | 'standardDecelerate' | 'emphasized' | 'emphasizedAccelerate' | 'emphasizedDecelerate' | 'bounce' | 'bounceIn' | 'elastic' | 'elasticIn' | null;
}
interface EntranceNode extends shared.AnyNode {
  /** Brings its child in once, when it first appears. */ type: 'entrance';
  /** Default: "fade". */ animation?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideDown' | 'slideLeft' | 'slideRight' | null; /** The same as `animation`. */ variant?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideDown' | 'slideLeft' | 'slideRight' | null; /** The same as `animation`. */ kind?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideDown' | 'slideLeft' | 'slideRight' | null;
  /** Milliseconds. Default: 0. */ delay?: number | null;
  child?: shared.Child | null;
  /** Milliseconds. Default: 300. */ duration?: number | null;
  /** Default: "easeInOut". */ curve?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'fastOutSlowIn' | 'decelerate' | 'standard' | 'standardAccelerate' | 'standardDecelerate' | 'emphasized' | 'emphasizedAccelerate' | 'emphasizedDecelerate' | 'bounce' | 'bounceIn' | 'elastic' | 'elasticIn' | null;
}
interface AnimatedSwitcherNode extends shared.AnyNode {
  /** Plays the new child in and the old one out when switchKey changes. */ type: 'animatedSwitcher';
  switchKey?: string | number | null;
  /** Default: "fade". */ animation?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideLeft' | 'slideRight' | null; /** The same as `animation`. */ variant?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideLeft' | 'slideRight' | null; /** The same as `animation`. */ kind?: 'fade' | 'scale' | 'fadeScale' | 'slideUp' | 'slideLeft' | 'slideRight' | null;
  child?: shared.Child | null;
  /** Milliseconds. Default: 300. */ duration?: number | null;
  /** Default: "easeInOut". */ curve?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | 'fastOutSlowIn' | 'decelerate' | 'standard' | 'standardAccelerate' | 'standardDecelerate' | 'emphasized' | 'emphasizedAccelerate' | 'emphasizedDecelerate' | 'bounce' | 'bounceIn' | 'elastic' | 'elasticIn' | null;
}
