import type { Target } from '@fa-widget/core/target';
import type { Action, Box, Diagnostic } from '@fa-widget/tree';
import type { CSSResult } from 'lit';
import type { Receivers } from '../nodes/command-receivers.ts';
import type { TreeStrings } from '../strings.ts';

/** How a tree reaches pictures, clips, models and pages. */
export interface Resources {
  /** Whether a remote URL may be loaded. Without it, none is. */
  allow?(url: string): boolean;
  /** A URL for a source that only the host knows, such as a file of the widget's folder. */
  resolve?(source: string): string | undefined | Promise<string | undefined>;
  /** Where a map's tiles come from, with `{z}`, `{x}` and `{y}` in it. */
  tileUrl?: string;
  /** The credit that those tiles ask for, as plain text. By default it is OpenStreetMap's. */
  tileAttribution?: string;
}

/** The time that a widget lives in, which a test may have set. */
export interface TreeClock {
  /** Epoch milliseconds. */
  now(): number;
  /** Default: the browser's. */
  readonly timeZone?: string | undefined;
}

/** What views know of the `<fa-tree>` that they draw in. A new stage redraws every node. */
export interface Stage {
  readonly host: HTMLElement;
  readonly isDark: boolean;
  readonly target: Target;
  /** A tag that `Intl` takes, or none for the browser's own. */
  readonly locale: string | undefined;
  readonly clock: TreeClock;
  readonly strings: TreeStrings;
  readonly resources: Resources;
  readonly receivers: Receivers;
  /** Sends actions to the widget, in order. */
  send(actions: Action[]): void;
  /** Tells the author of something that shows only while drawing. */
  report(box: Box, problem: Omit<Diagnostic, 'path'>): void;
  /** Adds the styles of a view that is loaded on demand. */
  adopt(styles: CSSResult): void;
  /** Covers the tree's box, above all nodes and outside their scrolling and transforms. */
  overlayLayer(): HTMLElement;
  /** Holds all nodes. A modal overlay makes it inert. */
  viewport(): HTMLElement;
}
