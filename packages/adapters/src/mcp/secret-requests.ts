import {
  requestSecretTool,
  runToolCalls,
  type SecretGrant,
  type SecretStore,
} from '@fa-widget/core';
import type { InputRequiredResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import { clientCapabilities } from './client-capabilities.ts';
import { OpenAsks } from './open-asks.ts';
import { registerTool, textResult } from './register-tool.ts';
import { secretPage } from './secret-page.ts';

export interface SecretRequestsOptions {
  /** Where you serve `handle`: HTTPS, or HTTP on this machine. */
  url: string | URL;
  /** Who is opening the page, by your own sign-in. Anyone but the user who was asked is refused. */
  user(request: Request): Promise<string | null | undefined> | string | null | undefined;
  /** Where that user's secrets go. Your tools read them from it. */
  secrets(user: string): SecretStore;
}

export interface SecretRequests {
  /** Adds `request_secret` to a server that is acting for `user`. */
  addTo(server: McpServer, user: string): void;
  /** Serves the one-time page. Route GET and POST of `url` to it. */
  handle(request: Request): Promise<Response>;
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const INPUT_KEY = 'secret';

/** What the user did with the client's own question, once the call comes back with it. */
const actionOf = ({ mcpReq }: ServerContext) =>
  (mcpReq.inputResponses?.[INPUT_KEY] as { action?: string } | undefined)?.action;

/** The official server also turns this into the `elicitation/create` of the 2025 protocol. */
const openPage = (name: string, url: string): InputRequiredResult => ({
  resultType: 'input_required',
  inputRequests: {
    [INPUT_KEY]: {
      method: 'elicitation/create',
      params: {
        mode: 'url',
        url,
        message: `Open this page to provide ${name}. Its value goes to the server, and not through this chat.`,
      },
    },
    // The type asks for the `elicitationId` of 2025, which the server adds where it is needed.
  } as unknown as InputRequiredResult['inputRequests'],
});

/**
 * `request_secret` for an MCP server. The user types the value into a one-time page of yours, so it
 * never passes through the client. Make one for the whole process.
 *
 * @throws TypeError if `url` would carry the value unencrypted.
 */
export function secretRequests(options: SecretRequestsOptions): SecretRequests {
  const page = new URL(options.url);
  if (page.protocol !== 'https:' && !LOOPBACK.includes(page.hostname))
    throw new TypeError(`The url of secretRequests must be HTTPS (got ${page.origin}).`);
  const asks = new OpenAsks();

  function addTo(server: McpServer, user: string): void {
    if (typeof user !== 'string' || !user)
      throw new TypeError('addTo needs the id of the user for whom this server acts.');
    registerTool(server, requestSecretTool(), async (args, context) => {
      let link: InputRequiredResult | undefined;

      async function ask(name: string, reason: string): Promise<SecretGrant | null> {
        const action = actionOf(context);
        if (action === undefined) {
          const url = new URL(page);
          const shown = options.secrets(user).redact(reason);
          const open = asks.open(user, name, shown);
          // The user saved it after the client had given up on the last call.
          if (open.grant) return asks.take(user, name, context.mcpReq.signal);
          url.searchParams.set('ask', open.id);
          link = openPage(name, url.href);
          return null;
        }
        if (action !== 'accept') asks.find(user, name)?.answer(null);
        return asks.take(user, name, context.mcpReq.signal);
      }

      const hasUrlMode = !!clientCapabilities(server, context).elicitation?.url;
      const tool = requestSecretTool({ callback: hasUrlMode ? ask : undefined });
      const [result] = await runToolCalls([{ id: 'call', name: tool.name, arguments: args }], {
        tools: [tool],
        signal: context.mcpReq.signal,
        redact: options.secrets(user).redact,
      });
      return link ?? textResult(result!.text, result!.isError);
    });
  }

  return { addTo, handle: (request) => secretPage(request, { ...options, page, asks }) };
}
