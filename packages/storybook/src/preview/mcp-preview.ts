import { type McpWidgetsOptions, viewHtml, WidgetServer } from '@fa-widget/adapters/mcp';
import { createMemoryStore, type Extensions, messageOf } from '@fa-widget/core';
import { readPackage, SURFACES } from '@fa-widget/runtime';
import { fromBase64 } from '@fa-widget/runtime/mcp-protocol';
import { widgetSetup } from '@fa-widget/testing/driver';
import type { WidgetData } from '../protocol.ts';
import type { Toolbar } from '../toolbar.ts';
import { relayedFetch } from './dev-server.ts';
import { McpHost } from './mcp-host.ts';

const TOOL = 'preview';
const MOST_LINES = 8;

export interface McpPreviewOptions {
  data: WidgetData;
  /** The story's name in `data.scenarios`. */
  key: string;
  toolbar: Toolbar;
  extensions?: Extensions;
  /** Loads the script that defines the elements of the config's components in the frame. */
  elementsScript?: () => Promise<{ default: string }>;
}

/** The server that `fa-widget mcp` would run for this widget, with the scenario's permissions and mocks. */
function serverOf({ data, key, extensions }: McpPreviewOptions): WidgetServer {
  const scenario = data.scenarios[key]?.scenario ?? {};
  const { title, heightHint, target = 'fa', allow } = scenario;
  const files = Object.fromEntries(
    Object.entries(data.files).map(([path, text]) => [path, fromBase64(text)]),
  );
  const app = readPackage(files, { folderName: data.name });
  const { manifest } = app;
  const { surface, backends, runtime } = widgetSetup(scenario, app, {
    backends: data.server?.relay ? { fetch: relayedFetch(data.server) } : {},
  });
  const widget = { name: TOOL, description: '', files, heightHint, target };
  const { hasAgent } = SURFACES[surface];
  const options: McpWidgetsOptions = {
    widgets: [{ ...widget, title: title ?? manifest.name, surface: hasAgent ? 'chat' : 'app' }],
    dynamicMessage: false,
    extensions,
    permissions: allow ?? manifest.permissions,
    backends,
    store: createMemoryStore(),
  };
  return new WidgetServer(options, runtime.mocks);
}

/** Shows the widget in `place` as an MCP client would, over a list of what it asks of that client. */
export async function showInMcpFrame(
  place: HTMLElement,
  options: McpPreviewOptions,
  signal: AbortSignal,
): Promise<void> {
  const { mcp: policy, theme, locale, width = 520 } = options.toolbar;
  const log = document.createElement('pre');
  log.style.cssText =
    'margin: 8px 0; font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere';
  const lines: string[] = [];
  const tell = (line: string) => {
    lines.splice(0, lines.push(line) - MOST_LINES);
    log.textContent = lines.join('\n');
  };
  place.style.cssText = `width: ${width}px; max-width: 100%`;
  const heading = Object.assign(document.createElement('p'), {
    textContent: `In an MCP client's frame, under the ${policy} policy:`,
  });
  place.replaceChildren(heading, log);
  try {
    const server = serverOf(options);
    const { initialState: args = {}, mock } = options.data.scenarios[options.key]?.scenario ?? {};
    const mocked = Object.keys(mock?.fa ?? {});
    const host = new McpHost({
      html: await viewHtml((await options.elementsScript?.())?.default),
      policy,
      // The view asks the client's model first, and would never reach the mock.
      lacks: mocked.some((method) => /^llm\b/.test(method)) ? ['sampling'] : [],
      context: { theme, locale },
      callTool: (params) => server.answerView(params.arguments, signal),
      onRequest: (kind, text) => tell(`${kind}: ${text.slice(0, 300)}`),
    });
    if (signal.aborted) return;
    signal.addEventListener('abort', () => void host.close());
    log.before(host.element);
    const [result] = await Promise.all([
      server.call(TOOL, args, { signal, drawsViews: () => true }),
      host.open(),
    ]);
    if (result.isError) tell(result.content.map((block) => 'text' in block && block.text).join());
    await host.bridge.sendToolInput({ arguments: args });
    await host.bridge.sendToolResult(result);
  } catch (error) {
    tell(messageOf(error));
  }
}
