import type { ClientCapabilities, McpServer, ServerContext } from '@modelcontextprotocol/server';

const ENVELOPE_KEY = 'io.modelcontextprotocol/clientCapabilities';

/** A client declares them in each request under the 2026 protocol, and once under that of 2025. */
export function clientCapabilities(server: McpServer, context: ServerContext): ClientCapabilities {
  const envelope = context.mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
  return envelope?.[ENVELOPE_KEY] ?? server.server.getClientCapabilities() ?? {};
}
