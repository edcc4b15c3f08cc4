import type { Extensions, Schema } from '@fa-widget/core';
import type { CallMock } from '@fa-widget/runtime';
import { VIEW_TOOL, type ViewRequest, type ViewWidget } from '@fa-widget/runtime/mcp-protocol';
import type { App } from '@modelcontextprotocol/ext-apps';
import { fromJSONSchema } from 'zod';

export const reachesServer = (app: App) => !!app.getHostCapabilities()?.serverTools;

export async function askServer(
  app: App,
  request: ViewRequest,
  options: { signal?: AbortSignal; timeout?: number } = {},
): Promise<unknown> {
  if (!reachesServer(app)) throw new Error('this client does not let widgets reach their server');
  const { content, isError } = await app.callServerTool(
    { name: VIEW_TOOL, arguments: { ...request } },
    options,
  );
  const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  if (isError) throw new Error(text);
  return (JSON.parse(text) as { value: unknown }).value;
}

/** Stands in for the backend of each method that the server answers, and that is `wanted`. */
export function serverMethods(
  app: App,
  { methods }: ViewWidget,
  wanted: (name: string) => boolean,
): Record<string, CallMock> {
  const forward =
    (method: string): CallMock =>
    (args, { widget, timeZone, signal }) =>
      askServer(app, { action: 'call', method, args, widget, timeZone }, { signal });
  return Object.fromEntries(methods.filter(wanted).map((name) => [name, forward(name)]));
}

const schemaOf = (json: object) => fromJSONSchema(json as never) as Schema;

/** The embedder's parts as the view has them. Their services are among the `serverMethods`. */
export function extensionsOf({ extensions }: ViewWidget): Extensions | undefined {
  if (!extensions) return undefined;
  const components = Object.entries(extensions.components).map(
    ([name, part]) => [name, { ...part, props: part.props && schemaOf(part.props) }] as const,
  );
  const services = Object.entries(extensions.services).map(
    ([name, part]) => [name, { ...part, call() {} }] as const,
  );
  return {
    components: Object.fromEntries(components),
    services: Object.fromEntries(services),
    permissions: extensions.permissions,
  };
}
