// Generated from the node declarations by `npm run generate`.
import type { LayoutNodes } from './layout.ts';
import type { InputNodes } from './input.ts';
import type { MaterialNodes } from './material.ts';
import type { GraphicsNodes } from './graphics.ts';
import type { MediaNodes } from './media.ts';

/** A node of any type. Write `@returns {WidgetNode}` on a function to have its nodes checked. */
export type WidgetNode = LayoutNodes | InputNodes | MaterialNodes | GraphicsNodes | MediaNodes | ComponentNodes;

declare global {
  /** The props of an embedder's own components, by node type. Their typings add to it. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface FaWidgetComponents {}
  /** `fa-widget types --target fa` adds the key `fa`. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface FaWidgetTarget {}
}

/** A prop that Fa does not have. The text is what an editor then gives as the reason. */
export type OnWeb<T> = 'fa' extends keyof FaWidgetTarget ? 'only on the web target' : T;

type ComponentNodes = { [T in keyof FaWidgetComponents]: { type: T } & FaWidgetComponents[T] & Omit<AnyNode, keyof FaWidgetComponents[T]> }[keyof FaWidgetComponents];

/** JavaScript widens `type` to a string in a node that is not written in place. It goes unchecked. */
export type Child = WidgetNode | { type: string } | { positioned: object; child: Child } | null | undefined | false;

/** `#RGB`, `#RRGGBB`, `#AARRGGBB` with the alpha first, or a Material name such as `teal`. */
export type Color = string;

/** An action id for `jsr.onEvent`, or in `jsr.view` a function that gets the payload. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a widget is plain JavaScript
export type Handler = string | ((payload: Record<string, any>) => unknown);

/** One number, `[left, top, right, bottom]`, or an object. */
export type Insets = number | number[] | { left?: number; top?: number; right?: number; bottom?: number };

export type IconName = 'star' | 'favorite' | 'home' | 'settings' | 'search' | 'add' | 'remove' | 'delete' | 'edit' | 'info' | 'check' | 'close' | 'arrow_forward' | 'arrow_back' | 'refresh' | 'share' | 'download' | 'upload' | 'cloud' | 'person' | 'menu' | 'more_vert' | 'trending_up' | 'trending_down' | 'attach_money' | 'show_chart' | 'bar_chart' | 'notifications' | 'lock' | 'key' | 'language' | 'thermostat' | 'water_drop' | 'air' | 'wb_sunny' | 'nights_stay' | 'umbrella' | 'calculate' | 'timer' | 'calendar_today' | 'warning' | 'error' | 'done' | 'play_arrow' | 'pause' | 'stop' | 'skip_next' | 'skip_previous' | 'widgets' | (string & {});

export type Alignment = 'topLeft' | 'topCenter' | 'topRight' | 'centerLeft' | 'center' | 'centerRight' | 'bottomLeft' | 'bottomCenter' | 'bottomRight';
export type Decoration = {
  color?: Color | null;
  /** Does not clip the child. */ borderRadius?: number | number[] | null;
  borderColor?: Color | null;
  /** Drawn inside, only with a borderColor. Default: 1. */ borderWidth?: number | null;
  /** As a string, `'1px solid #ccc'`. Replaces borderColor and borderWidth. Only on the `web` target. */ border?: OnWeb<{ /** Default: "#809e9e9e". */ color?: Color | null; /** Default: 1. */ width?: number | null; } | string> | null;
  shadows?: ({ /** Default: "#80000000". */ color?: Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | null; /** The same as `shadows`. */ shadow?: ({ /** Default: "#80000000". */ color?: Color | null; /** Default: 4. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; /** Default: 0. */ spread?: number | null; })[] | null;
  /** Replaces color. */ gradient?: Gradient | null;
}
export type Gradient = {
  /** Default: "linear". */ type?: 'linear' | 'radial' | (string & {}) | null;
  /** Two or more. Default: []. */ colors?: (Color)[] | null;
  stops?: (number)[] | null;
  /** Default: "centerLeft". */ begin?: Alignment | (string & {}) | null;
  /** Set it for a linear gradient. Default: "centerLeft". */ end?: Alignment | (string & {}) | null;
  /** Default: "centerLeft". */ center?: Alignment | (string & {}) | null;
  /** Times the shortest side. Default: 0.5. */ radius?: number | null;
}
export type TextStyle = {
  color?: Color | null;
  fontSize?: number | null;
  fontWeight?: number | 'normal' | 'bold' | 'w100' | 'w200' | 'w300' | 'w400' | 'w500' | 'w600' | 'w700' | 'w800' | 'w900' | (string & {}) | null;
  fontFamily?: string | null;
  letterSpacing?: number | null;
  italic?: boolean | null;
  fontStyle?: 'normal' | 'italic' | (string & {}) | null;
  /** Needs fontSize. */ lineHeightPx?: number | null;
  /** Up to 4 a multiplier; above that px, which needs fontSize. */ lineHeight?: number | null;
  /** Line height as a multiplier. */ height?: number | null;
  textShadows?: ({ /** Default: "#80000000". */ color?: Color | null; /** Default: 0. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; })[] | null; /** The same as `textShadows`. */ shadows?: ({ /** Default: "#80000000". */ color?: Color | null; /** Default: 0. */ blur?: number | null; /** Default: 0. */ offsetX?: number | null; /** Default: 0. */ offsetY?: number | null; })[] | null;
  textAlign?: 'left' | 'right' | 'center' | 'justify' | (string & {}) | null;
  textTransform?: 'uppercase' | 'lowercase' | (string & {}) | null;
  /** Fills the glyphs. */ gradient?: Gradient | null;
}
export type Format = 'number' | 'integer' | 'plain' | 'percent' | 'compact' | 'date' | string | { style?: 'number' | 'integer' | 'plain' | 'percent' | 'compact' | 'date' | (string & {}) | 'currency' | 'decimal' | (string & {}) | null; /** A code such as 'USD'. */ currency?: string | null; decimals?: number | null; /** The same as `decimals`. */ maximumFractionDigits?: number | null; /** The same as `decimals`. */ minimumFractionDigits?: number | null; prefix?: string | number | null; suffix?: string | number | null; };
export type Points = ((number | string | number)[] | number | { /** A number, an ISO date or a category. */ x?: number | string | number | null; y?: number | null; /** The same as `y`. */ value?: number | null; label?: string | number | null; /** The same as `label`. */ name?: string | number | null; color?: Color | null; /** Of a dot in a scatter chart. */ radius?: number | null; })[];

export interface AnyNode {
  /** Keeps the state of a node that moves among its siblings. Fa ignores it. */ key?: string | number | null;
  /** Pins a direct child of a stack. */ positioned?: { left?: number | null; top?: number | null; right?: number | null; bottom?: number | null; } | null;
  /** What a screen reader calls the node. Only on the `web` target. */ semanticsLabel?: OnWeb<string | number> | null;
  /** The side on which rows and fields start, in the whole subtree. Only on the `web` target. */ textDirection?: OnWeb<'ltr' | 'rtl'> | null;
  /** Lets pointers through the whole subtree. */ ignorePointer?: boolean | null;
  offsetX?: number | null;
  offsetY?: number | null;
  scale?: number | null;
  /** Radians, about the centre. */ rotation?: number | null;
  /** Degrees; used if there is no rotation. */ rotate?: number | null;
  /** Blurs the node, not what is behind it. */ blur?: number | { sigma?: number | null; } | null;
  opacity?: number | null;
  /** In `jsr.view`, the key of the state that a control shows and sets, or a path to it. */ bind?: string | (string | number)[];
}
