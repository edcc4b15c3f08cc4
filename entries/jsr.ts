import type { Jsr, Unchecked, WebGlobals, WidgetConsole, WidgetGlobals } from '@fa-widget/sandbox';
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

type Own<Name, Part, Otherwise> = Name extends keyof FaWidgetServices
  ? FaWidgetServices[Name][Part & keyof FaWidgetServices[Name]]
  : Otherwise;
interface OwnServiceCalls {
  /** Calls one of the embedder's own services. */
  hostCall<Name extends keyof FaWidgetServices | (string & {})>(
    name: Name,
    ...args: object extends Own<Name, 'args', object>
      ? [args?: Own<Name, 'args', object>]
      : [args: Own<Name, 'args', object>]
  ): Promise<Own<Name, 'result', Unchecked>>;
}

// Written so that they merge with the DOM's declarations, for an editor that has those loaded too.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  /** A node of a widget's tree. */
  type WidgetNode = AnyWidgetNode;
  /** All that a widget can do. */
  var jsr: [keyof FaWidgetServices] extends [never]
    ? Jsr<Child>
    : Omit<Jsr<Child>, 'hostCall'> & OwnServiceCalls;
  /** The embedder's own services, which `fa-widget types` declares. */
  interface FaWidgetServices {}

  // A widget has none, but the declarations that these share with the host name it.
  interface AbortSignal {}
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

  // A variable can have only one type, so each takes the DOM's where that is loaded.
  /** Only on the `web` target. */
  var URL: typeof globalThis extends { onmessage: unknown; URL: infer Dom }
    ? Dom
    : WebGlobals['URL'];
  /** Only on the `web` target. */
  var URLSearchParams: typeof globalThis extends { onmessage: unknown; URLSearchParams: infer Dom }
    ? Dom
    : WebGlobals['URLSearchParams'];
  /** Only on the `web` target. */
  var TextEncoder: typeof globalThis extends { onmessage: unknown; TextEncoder: infer Dom }
    ? Dom
    : WebGlobals['TextEncoder'];
  /** Only on the `web` target. */
  var TextDecoder: typeof globalThis extends { onmessage: unknown; TextDecoder: infer Dom }
    ? Dom
    : WebGlobals['TextDecoder'];
  /** Only on the `web` target. */
  var crypto: typeof globalThis extends { onmessage: unknown; crypto: infer Dom }
    ? Dom
    : WebGlobals['crypto'];
  /** Only on the `web` target. */
  function structuredClone<Value>(value: Value): Value;
  /** Only on the `web` target. */
  function atob(base64: string): string;
  /** Only on the `web` target. */
  function btoa(latin1: string): string;
  /** Only on the `web` target. */
  function queueMicrotask(callback: () => unknown): void;
}
