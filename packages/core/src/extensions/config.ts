import type { WidgetToolOptions } from '../tools/widget-tool.ts';
import type { Extensions } from './extensions.ts';

/** How a widget's folder is offered as a tool. The defaults come from its manifest and `case.json`. */
export interface ToolConfig extends Partial<Omit<WidgetToolOptions, 'source'>> {
  /** Only a `chat` widget can send events. */
  surface?: 'chat' | 'app';
}

/** The default export of `fa-widget.config.js`, which both Node and a page load. */
export interface WidgetConfig {
  extensions?: Extensions;
  /** Defines the components' custom elements, as `() => import('./order.js')` does. Only a page calls it. */
  defineElements?: () => unknown;
  /** For `fa-widget mcp`, by the name of each widget's folder. */
  tools?: Readonly<Record<string, ToolConfig>>;
}
