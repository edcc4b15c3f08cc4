import { VIEW_TOOL } from '@fa-widget/runtime/mcp-protocol';
import type { McpServer, ServerContext } from '@modelcontextprotocol/server';
import { clientCapabilities } from './client-capabilities.ts';
import { viewHtml } from './pages.ts';
import { registerTool } from './register-tool.ts';
import { VIEW_TOOL_DEFINITION } from './view-requests.ts';
import { type McpWidgetsOptions, WidgetServer } from './widget-server.ts';

const VIEW_URI = 'ui://fa-widget/view.html';
const VIEW_TYPE = 'text/html;profile=mcp-app';
const APPS_EXTENSION = 'io.modelcontextprotocol/ui';

/** The tile draws its own border, and `jsr.copy` needs the clipboard. */
const VIEW_META = { ui: { prefersBorder: false, permissions: { clipboardWrite: {} } } };

/**
 * Adds `dynamic_message`, a tool for each of `widgets`, and the view that draws them, to your MCP
 * server. Call it before the server connects.
 *
 * @throws TypeError or RangeError that names the option which cannot be used.
 */
export function addWidgets(server: McpServer, options: McpWidgetsOptions = {}): void {
  const widgets = new WidgetServer(options);
  // Some clients draw views without declaring that they do. Fetching the view gives them away.
  let hasFetchedView = false;
  const drawsViews = (context: ServerContext) =>
    hasFetchedView || !!clientCapabilities(server, context).extensions?.[APPS_EXTENSION];

  const listed = { mimeType: VIEW_TYPE, _meta: VIEW_META };
  server.registerResource('Widget view', VIEW_URI, listed, async () => {
    hasFetchedView = true;
    return {
      contents: [{ uri: VIEW_URI, ...listed, text: await viewHtml(options.elementsScript) }],
    };
  });

  // The flat key is the one that earlier hosts read.
  const _meta = {
    ui: { resourceUri: VIEW_URI, visibility: ['model'] },
    'ui/resourceUri': VIEW_URI,
  };
  for (const tool of widgets.tools) {
    registerTool(server, { ...tool, _meta, annotations: { readOnlyHint: true } }, (args, context) =>
      widgets.call(tool.name, args, {
        signal: context.mcpReq.signal,
        drawsViews: () => drawsViews(context),
      }),
    );
  }
  registerTool(
    server,
    { ...VIEW_TOOL_DEFINITION, name: VIEW_TOOL, _meta: { ui: { visibility: ['app'] } } },
    (args, context) => widgets.answerView(args, context.mcpReq.signal),
  );
}
