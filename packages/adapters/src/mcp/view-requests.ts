import { type Json, type ToolDefinition, utf8Length, type WidgetStore } from '@fa-widget/core';
import type { ViewRequest } from '@fa-widget/runtime/mcp-protocol';
import type { RemoteServices } from '@fa-widget/runtime/remote';
import { z } from 'zod';

/** The part of a store that keeps widgets' state. Any `WidgetStore` is one. */
export type StateStore = Pick<WidgetStore, 'readStorage' | 'writeStorage'>;

/** Room for a widget's whole storage, and what the view keeps beside it. */
const MOST_STATE_BYTES = 3 * 2 ** 20;

export const VIEW_TOOL_DEFINITION: Omit<ToolDefinition, 'name'> = {
  description:
    "Only for a widget's view, which keeps its state through it. Never call it yourself.",
  parameters: {
    type: 'object',
    properties: { action: { type: 'string', enum: ['load', 'save', 'call'] } },
    required: ['action'],
  },
};

const key = z.string().regex(/^[0-9a-f]{32}$/);
const object = z.record(z.string(), z.unknown());

const requestSchema: z.ZodType<ViewRequest> = z.discriminatedUnion('action', [
  z.object({ action: z.literal('load'), key }),
  z.object({ action: z.literal('save'), key, state: object }),
  z.object({
    action: z.literal('call'),
    method: z.string(),
    args: object,
    widget: z.object({ id: z.string(), title: z.string() }),
    timeZone: z.string(),
  }),
]);

/** Does what a view asks of its server. */
export async function answerView(
  args: unknown,
  { store, services, signal }: { store: StateStore; services: RemoteServices; signal: AbortSignal },
): Promise<unknown> {
  const { data: request, error } = requestSchema.safeParse(args);
  if (!request) throw new Error(`This is not a request of the view:\n${z.prettifyError(error)}`);
  if (request.action === 'call') return services.answer(request, signal);

  const scope = `mcp/${request.key}`;
  if (request.action === 'load') {
    const { entries, corruptKeys } = await store.readStorage(scope);
    if (corruptKeys.length > 0) throw new Error('the saved state is damaged');
    return entries.state;
  }
  const bytes = utf8Length(JSON.stringify(request.state));
  if (bytes > MOST_STATE_BYTES)
    throw new Error(`the state has ${bytes} bytes, and at most ${MOST_STATE_BYTES} are kept`);
  return store.writeStorage(scope, { key: 'state', value: request.state as Json, writer: 'view' });
}
