import type { Jsr, WidgetConsole, WidgetGlobals } from '@fa-widget/sandbox';
import type { Child, WidgetNode } from '@fa-widget/tree/typings';

export { widgetAuthoringGuide } from '@fa-widget/runtime/guide';
export type { Jsr, WidgetNode };

// An alias, since the declaration bundler would undo a renamed import.
type AnyWidgetNode = WidgetNode;
type Arguments<Name extends keyof WidgetGlobals> = WidgetGlobals[Name] extends (
  ...args: infer All
) => unknown
  ? All
  : never;
type Timer = ReturnType<WidgetGlobals['setTimeout']>;

// Written so that they merge with the DOM's declarations, for an editor that has those loaded too.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  /** A node of a widget's tree. */
  type WidgetNode = AnyWidgetNode;
  /** All that a widget can do. */
  var jsr: Jsr<Child>;

  interface Console extends WidgetConsole {}
  var console: Console;
  interface Performance {
    now(): number;
  }
  var performance: Performance;

  function setTimeout(...args: Arguments<'setTimeout'>): Timer;
  function setInterval(...args: Arguments<'setInterval'>): Timer;
  function requestAnimationFrame(...args: Arguments<'requestAnimationFrame'>): Timer;
  function clearTimeout(...args: Arguments<'clearTimeout'>): void;
  function clearInterval(...args: Arguments<'clearInterval'>): void;
  function cancelAnimationFrame(...args: Arguments<'cancelAnimationFrame'>): void;
}
