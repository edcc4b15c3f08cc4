// What the MCP server and its view say to each other, through a host that knows neither.
import type { ComponentExtension, Extensions, Target, WidgetRequest } from '@fa-widget/core';
import type { Permission } from '../permissions.ts';
import type { WidgetSurface } from '../surfaces.ts';

/** The key of a tool result's `_meta` that holds a {@link ViewWidget}. No model reads it. */
export const WIDGET_META = 'fa-widget/widget';

/** The one tool that only the view calls. */
export const VIEW_TOOL = 'fa_widget_view';

/** All that the view needs to run a widget. */
export interface ViewWidget extends WidgetRequest {
  id: string;
  /** Names its state on the server. Whoever has it may read and write that. */
  key: string;
  target: Target;
  surface: WidgetSurface;
  /** Its folder, with each file in base64. */
  files?: Record<string, string>;
  /** The flags that the server grants. */
  permissions: Permission[];
  /** The methods that the server answers, by their names in the call log. */
  methods: string[];
  /** The embedder's parts, with JSON Schemas for props and without the services' code. */
  extensions?: {
    components: Record<string, Omit<ComponentExtension, 'props'> & { props?: object }>;
    services: Record<string, { description: string; permission?: string }>;
    permissions?: Extensions['permissions'];
  };
}

export interface RemoteCall {
  method: string;
  args: Record<string, unknown>;
  widget: { id: string; title: string };
  timeZone: string;
}

/** The arguments of {@link VIEW_TOOL}. It answers with the text of `{value}`, or with an error. */
export type ViewRequest =
  | { action: 'load'; key: string }
  | { action: 'save'; key: string; state: Record<string, unknown> }
  | ({ action: 'call' } & RemoteCall);

export const toBase64 = (content: string | Uint8Array): string =>
  btoa(
    Array.from(typeof content === 'string' ? new TextEncoder().encode(content) : content, (byte) =>
      String.fromCharCode(byte),
    ).join(''),
  );

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
