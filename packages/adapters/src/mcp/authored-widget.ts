import { type Tool, widgetTool, type WidgetToolOptions } from '@fa-widget/core';
import { toBase64 } from '@fa-widget/runtime/mcp-protocol';
import type { PackageFiles } from '@fa-widget/runtime';
import { readPackage } from '@fa-widget/runtime/setup';

/** A widget that you wrote, offered as a tool. Give `source` or `files`. */
export interface McpWidget extends Omit<WidgetToolOptions, 'source' | 'parameters'> {
  /** The widget's JavaScript. */
  source?: string;
  /** Its folder, with its imports and assets: each file's text or bytes by its path. */
  files?: PackageFiles;
  /** The arguments become the `initialState`. Default: none are described. */
  parameters?: WidgetToolOptions['parameters'];
  /** An `app` fills a box of fixed height, and sends no events. Default: `chat`. */
  surface?: 'chat' | 'app';
}

export interface AuthoredWidget {
  tool: Tool;
  surface: McpWidget['surface'];
  /** In base64. */
  files(): Record<string, string> | undefined;
}

function assembledSource(name: string, files: PackageFiles): string {
  const { source, findings } = readPackage(files);
  const fatal = findings.find((finding) => finding.fatal);
  if (fatal) throw new TypeError(`The widget "${name}" cannot run: ${fatal.message}`);
  return source.code;
}

export function authoredWidget(widget: McpWidget): AuthoredWidget {
  const { name, files, parameters = { type: 'object', properties: {} } } = widget;
  const source = files ? assembledSource(name, files) : widget.source!;
  return {
    tool: widgetTool({ ...widget, parameters, source }),
    surface: widget.surface,
    files: () =>
      files &&
      Object.fromEntries(Object.entries(files).map(([path, file]) => [path, toBase64(file)])),
  };
}
