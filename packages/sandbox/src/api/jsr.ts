import type { KeyEvent, Viewport } from '../types.ts';
import type { JsrAudio } from './audio.ts';
import type { JsrEase, JsrMotion } from './motion.ts';
import type { JsrScene3d } from './scene3d.ts';
import type { JsrServices } from './services.ts';
import type { Unchecked } from './unchecked.ts';

/** The global `jsr`: all that a widget can do. `Node` is the type of a tree's nodes. */
export interface Jsr<Node>
  extends JsrRendering<Node>, JsrEvents, JsrTheming, JsrViewport, JsrServices {
  /** Tells this running copy of the widget from others. */
  readonly instanceId: string;
  /** The user's language code, such as `en`. Fixed at the start. */
  readonly locale: string;
  /** Easing curves. */
  readonly ease: JsrEase;
  /** Arithmetic for animation. */
  readonly motion: JsrMotion;
  /** Commands for `scene3d` nodes. */
  readonly scene3d: JsrScene3d;
  /** Notes and synthesis. */
  readonly audio: JsrAudio;
  /** Present only where the host offers three.js, which this one does not. */
  readonly three?: undefined;
}

/** A default of `null`, `[]` or `{}` says nothing of what will be kept there. */
type Widened<Value> = [Value] extends [null | undefined]
  ? Unchecked
  : [Value] extends [never[]]
    ? Unchecked[]
    : [Value] extends [Record<string, never>]
      ? Record<string, Unchecked>
      : Value;

/** The state of `jsr.view`. It may have further keys, from `initialState` or from a handler. */
export type ViewState<Defaults> = { [Key in keyof Defaults]: Widened<Defaults[Key]> } & Record<
  string,
  Unchecked
>;

/** Nodes and texts, drawn in a padded column. `false` and `null` are left out. */
type Page<Node> = (Node | { type: string } | string | false | null | undefined | Page<Node>)[];

export interface JsrRendering<Node> {
  /**
   * Draws the widget from a state that is saved, and draws it again whenever something changes.
   * The state is `defaults` under the stored keys, and holds only JSON. Event props are functions.
   * Returns the state, for timers and other code outside the view.
   *
   * @example
   * jsr.view({ count: 0 }, (state) => ({
   *   type: 'button',
   *   text: `Count ${state.count}`,
   *   onPressed: () => state.count++,
   * }));
   */
  view<Defaults extends object>(
    defaults: Defaults,
    draw: (state: ViewState<Defaults>) => Node | Page<Node>,
  ): ViewState<Defaults>;
  /** Replaces the whole UI. The tree is copied as JSON at the call, and the latest one wins. */
  render(tree: Node): void;
  /** Offers the host a title. Fa's chat ignores it. */
  setTitle(title: string): void;
  /** Replaces the snapshot that the host and tests can read. The agent is not told. */
  exportState(state?: object): void;
  /** Replaces the UI with a warning sign and the message, and reports it as an error. */
  showError(message: unknown): void;
}

export interface JsrEvents {
  /**
   * Sets the one event handler. `actionId` is the string in a node's event prop, such as `onTap`.
   * `payload` is `{}` when there is none. A later event does not wait for an async handler.
   */
  onEvent(handler: (actionId: string, payload: Record<string, Unchecked>) => unknown): void;
  /** Sets the one handler of key presses, repeats and releases. Chat tiles get none. */
  onKey(handler: (event: KeyEvent) => unknown): void;
  /** Assign a function that returns `true` to consume a back action. Otherwise the app closes. */
  onBack: (() => unknown) | null | undefined;
}

/** The host's colours, as `#RRGGBB`. The optional ones are there in Fa's themes. */
export interface JsrTheme {
  /** Whether the theme is dark. */
  isDark: boolean;
  /** The page behind the widget. */
  bg: string;
  /** Cards and sheets. */
  surface: string;
  /** A raised or inset area on a surface. */
  surfaceAlt: string;
  /** Lines between things. */
  border: string;
  /** The outlines of controls. */
  borderBright: string;
  /** The first accent, which also marks success. */
  accent: string;
  /** The second accent, which is the primary colour of buttons and other controls. */
  accent2: string;
  /** Text on either accent. */
  onAccent: string;
  /** Ordinary text. */
  text: string;
  /** Secondary text. */
  muted: string;
  /** `isDark`, as a word. */
  brightness?: 'light' | 'dark';
  /** The same as `isDark`. */
  dark?: boolean;
  /** The same as `bg`. */
  background?: string;
  /** Errors and destructive actions. */
  error?: string;
  /** For the fill of a user's message. */
  userBubble?: string;
  /** For its outline. */
  userBubbleBorder?: string;
  /** For the background of code. */
  codeBg?: string;
}

export interface JsrTheming {
  /** Read it when rendering: a change of theme updates it, and renders nothing by itself. */
  theme: JsrTheme;
  /** Sets the one handler of theme changes. It is not called for the first theme. */
  onThemeChange(handler: (theme: JsrTheme) => unknown): void;
  /** Where `onThemeChange` keeps its handler. */
  _onThemeChange?: ((theme: JsrTheme) => unknown) | null;
}

/** `compact` is under 600 wide, `medium` under 840. */
export type Breakpoint = 'compact' | 'medium' | 'expanded';

export interface JsrViewport {
  /** The size of the widget's visible box. Until it is laid out: `null`, or 320 by 320 for a view. */
  viewport(): Viewport | null;
  /** Sets the one handler of the first size and of each change. */
  onViewport(handler: (viewport: Viewport) => unknown): void;
  /** The tier of a width: by default the viewport's, or 0 before there is one. */
  breakpoint(width?: number): Breakpoint;
  /** The value for the current tier, or else for the nearest tier that has one. */
  adaptive<Value>(values: Partial<Record<Breakpoint, Value>>): Value;
}
