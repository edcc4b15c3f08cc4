// Generated from the node declarations by `npm run generate`.
import type * as shared from './shared.ts';

export type GraphicsNodes = TextNode | MarkdownNode | IconNode | ImageNode | SvgNode | PathNode | RectNode | CircleNode | LineNode | PolygonNode | ChartNode | FlChartNode | TableNode | AnimatedContainerNode | AnimatedOpacityNode | AnimatedPositionedNode | EntranceNode | AnimatedSwitcherNode;

interface TextNode extends shared.AnyNode {
  /** A run of text in one style. It keeps spaces and newlines, and wraps if bounded. */ type: 'text';
  /** Default: "". */ data?: string | number | null; /** The same as `data`. */ text?: string | number | null;
  /** A size, weight and colour that follow the theme. style wins over it. Only on the `web` target. */ variant?: shared.OnWeb<'title' | 'heading' | 'caption' | 'error'> | null;
  style?: shared.TextStyle | null;
  /** Shows only in a wider box or across lines. */ textAlign?: 'left' | 'right' | 'center' | 'justify' | null;
  maxLines?: number | null;
  /** Default: "clip". */ overflow?: 'clip' | 'ellipsis' | 'fade' | null;
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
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
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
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
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
}
interface RectNode extends Omit<shared.AnyNode, 'opacity'> {
  /** A rectangle, with its stroke inside. */ type: 'rect';
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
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
  /** On `web` it takes `Points` and is also called `values`. Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null;
  /** On `web` it takes `line | area | bar | pie | donut | scatter | radar`. Default: "line". */ chartType?: 'line' | 'area' | 'bar' | 'pie' | 'donut' | 'scatter' | 'radar' | null;
  /** Default: "#4ade80". */ color?: shared.Color | null;
  /** By default color at 20%. */ fillColor?: shared.Color | null;
  /** Fills the area below a line. Default: false. */ fill?: boolean | null;
  /** Default: 2. */ strokeWidth?: number | null;
  /** On `web` it is `undefined` by default. Plain numbers are drawn without axes, unless this is 100 or more. Default: 60. */ height?: number | null;
  onTap?: shared.Handler | null;
  /** Several lines, or bars in groups. Only on the `web` target. Default: []. */ series?: shared.OnWeb<({ label?: string | number | null; /** The same as `label`. */ name?: string | number | null; /** Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null; color?: shared.Color | null; })[]> | null; /** The same as `series`. */ datasets?: shared.OnWeb<({ label?: string | number | null; /** The same as `label`. */ name?: string | number | null; /** Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null; color?: shared.Color | null; })[]> | null;
  /** The categories. Only on the `web` target. */ labels?: shared.OnWeb<(string | number)[]> | null; /** The same as `labels`. */ categories?: shared.OnWeb<(string | number)[]> | null;
  /** Stacks bars or areas. Only on the `web` target. */ stacked?: shared.OnWeb<boolean> | null;
  /** Lays bars on their side. By default they turn if their labels need it. Only on the `web` target. */ horizontal?: shared.OnWeb<boolean> | null;
  /** A style, or a currency's code such as 'USD'. percent shows 0.25 as 25%. Only on the `web` target. */ format?: shared.OnWeb<shared.Format> | null; /** The same as `format`. */ valueFormat?: shared.OnWeb<shared.Format> | null;
  /** For an x that is a number. Only on the `web` target. */ xFormat?: shared.OnWeb<shared.Format> | null;
  /** Only on the `web` target. */ title?: shared.OnWeb<string | number> | null;
  /** Only on the `web` target. */ xLabel?: shared.OnWeb<string | number> | null;
  /** Only on the `web` target. */ yLabel?: shared.OnWeb<string | number> | null;
  /** The labels of those hidden at first. A new value replaces what the user chose. Only on the `web` target. */ hiddenSeries?: shared.OnWeb<(string | number)[]> | null;
  /** Sends {value}: the labels that are hidden now. Only on the `web` target. */ onHideSeries?: shared.OnWeb<shared.Handler> | null;
  /** Only on the `web` target. */ minY?: shared.OnWeb<number> | null;
  /** Only on the `web` target. */ maxY?: shared.OnWeb<number> | null;
}
interface FlChartNode extends shared.AnyNode {
  /** A line, bar, pie, radar or scatter chart of up to 5000 values. It fills its parent. */ type: 'flChart';
  /** On `web` it takes `line | area | bar | pie | donut | scatter | radar`. Default: "line". */ chartType?: 'line' | 'area' | 'bar' | 'pie' | 'donut' | 'scatter' | 'radar' | null;
  /** Line. On `web` it is also called `datasets`. Several lines, or bars in groups. Default: []. */ series?: ({ label?: string | number | null; /** The same as `label`. */ name?: string | number | null; /** Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null; color?: shared.Color | null; })[] | null; /** The same as `series`. */ datasets?: ({ label?: string | number | null; /** The same as `label`. */ name?: string | number | null; /** Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null; color?: shared.Color | null; })[] | null;
  /** Line. Default: true. */ showGrid?: boolean | null;
  /** Line. Default: true. */ curved?: boolean | null;
  /** Bar. On `web` it takes `Points` and is also called `data`. Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ values?: shared.Points | null; /** The same as `values`. */ data?: shared.Points | null;
  /** Bar. */ color?: shared.Color | null;
  /** Pie. On `web` it takes `Points`. Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ sections?: shared.Points | null;
  /** Pie. Default: 32. */ centerSpaceRadius?: number | null;
  /** Radar. Default: []. */ features?: (string | number)[] | null;
  /** Radar. On `web`: Several lines, or bars in groups. Default: []. */ entries?: ({ label?: string | number | null; /** The same as `label`. */ name?: string | number | null; /** Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ data?: shared.Points | null; /** The same as `data`. */ points?: shared.Points | null; /** The same as `data`. */ values?: shared.Points | null; color?: shared.Color | null; })[] | null;
  /** Scatter. On `web` it takes `Points`. Numbers, {x, y} or {label, value}; null leaves a gap. Default: []. */ points?: shared.Points | null;
  /** Scatter. */ minX?: number | null;
  /** Scatter. */ maxX?: number | null;
  /** Line and scatter. */ minY?: number | null;
  /** Line and scatter. */ maxY?: number | null;
  /** The categories. Only on the `web` target. */ labels?: shared.OnWeb<(string | number)[]> | null; /** The same as `labels`. */ categories?: shared.OnWeb<(string | number)[]> | null;
  /** Stacks bars or areas. Only on the `web` target. */ stacked?: shared.OnWeb<boolean> | null;
  /** Lays bars on their side. By default they turn if their labels need it. Only on the `web` target. */ horizontal?: shared.OnWeb<boolean> | null;
  /** A style, or a currency's code such as 'USD'. percent shows 0.25 as 25%. Only on the `web` target. */ format?: shared.OnWeb<shared.Format> | null; /** The same as `format`. */ valueFormat?: shared.OnWeb<shared.Format> | null;
  /** For an x that is a number. Only on the `web` target. */ xFormat?: shared.OnWeb<shared.Format> | null;
  /** Only on the `web` target. */ title?: shared.OnWeb<string | number> | null;
  /** Only on the `web` target. */ xLabel?: shared.OnWeb<string | number> | null;
  /** Only on the `web` target. */ yLabel?: shared.OnWeb<string | number> | null;
  /** The labels of those hidden at first. A new value replaces what the user chose. Only on the `web` target. */ hiddenSeries?: shared.OnWeb<(string | number)[]> | null;
  /** Sends {value}: the labels that are hidden now. Only on the `web` target. */ onHideSeries?: shared.OnWeb<shared.Handler> | null;
  /** Only on the `web` target. */ width?: shared.OnWeb<number> | null;
  /** By default its parent's, or else 200 and its legend. Only on the `web` target. */ height?: shared.OnWeb<number> | null;
}
interface TableNode extends shared.AnyNode {
  /** A table of up to 20000 rows. Its header stays in view, and it scrolls sideways. Only on the `web` target. */ type: 'table';
  /** Labels or objects. By default the rows' keys. Default: []. */ columns?: shared.OnWeb<({ /** Of the cell in a row that is an object. */ key?: string | number | null; /** The same as `key`. */ field?: string | number | null; label?: string | number | null; /** The same as `label`. */ title?: string | number | null; /** The same as `label`. */ header?: string | number | null; /** Numbers are at the end. */ align?: 'left' | 'center' | 'right' | 'start' | 'end' | (string & {}) | null; /** A style, or a currency's code such as 'USD'. percent shows 0.25 as 25%. */ format?: shared.Format | null; /** The least that it takes. */ width?: number | null; } | string | number)[]> | null; /** The same as `columns`. */ headers?: shared.OnWeb<({ /** Of the cell in a row that is an object. */ key?: string | number | null; /** The same as `key`. */ field?: string | number | null; label?: string | number | null; /** The same as `label`. */ title?: string | number | null; /** The same as `label`. */ header?: string | number | null; /** Numbers are at the end. */ align?: 'left' | 'center' | 'right' | 'start' | 'end' | (string & {}) | null; /** A style, or a currency's code such as 'USD'. percent shows 0.25 as 25%. */ format?: shared.Format | null; /** The least that it takes. */ width?: number | null; } | string | number)[]> | null;
  /** Objects or arrays. A cell is a value or a node. Default: []. */ rows?: shared.OnWeb<(object | (shared.Child | string | number | boolean)[])[]> | null; /** The same as `rows`. */ data?: shared.OnWeb<(object | (shared.Child | string | number | boolean)[])[]> | null;
  /** A tap on a heading sorts by its column. Default: false. */ sortable?: shared.OnWeb<boolean> | null;
  /** The order at first. A new value replaces the one that the user chose. */ sort?: shared.OnWeb<{ /** Its label or key. Default: "". */ column?: string | number | null; /** Default: false. */ descending?: boolean | null; }> | null;
  /** Sends {value}: the new sort, or null. */ onSort?: shared.OnWeb<shared.Handler> | null;
  /** Sends {index, row}. The index is that in rows, however they are sorted. */ onRowTap?: shared.OnWeb<shared.Handler> | null;
  /** More rows scroll under the header. Default: 560. */ maxHeight?: shared.OnWeb<number> | null; /** The same as `maxHeight`. */ height?: shared.OnWeb<number> | null;
}
interface AnimatedContainerNode extends shared.AnyNode {
  /** A container that moves to each new size, spacing, decoration and transform. */ type: 'animatedContainer';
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
  /** On `web` it takes `number | 100%`. */ width?: number | '100%' | null;
  /** On `web` it takes `number | 100%`. */ height?: number | '100%' | null;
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
