import type { McpPreviewOptions } from './mcp-preview.ts';

let shown: { place: HTMLElement; controller: AbortController } | undefined;

/** Puts the MCP preview at the end of the stage if the toolbar asks for it. Only then does it load. */
export async function renewMcpPreview(stage: HTMLElement, options: McpPreviewOptions) {
  shown?.controller.abort();
  shown?.place.remove();
  shown = undefined;
  if (!options.toolbar.mcp) return;
  const place = stage.appendChild(document.createElement('section'));
  const { controller } = (shown = { place, controller: new AbortController() });
  await (await import('./mcp-preview.ts')).showInMcpFrame(place, options, controller.signal);
}
